#pragma once

#include "termarium/world/kind.h"

extern const WorldKind aquarium_kind;
