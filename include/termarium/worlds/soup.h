#pragma once

#include "termarium/world/kind.h"

extern const WorldKind soup_kind;
