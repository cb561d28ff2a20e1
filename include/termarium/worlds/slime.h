#pragma once

#include "termarium/world/kind.h"

extern const WorldKind slime_kind;
