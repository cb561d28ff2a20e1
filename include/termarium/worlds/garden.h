#pragma once

#include "termarium/world/kind.h"

extern const WorldKind garden_kind;
