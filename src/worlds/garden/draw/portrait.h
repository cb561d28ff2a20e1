#pragma once

#include "termarium/world/world.h"

extern const PortraitAbility garden_portraits;
