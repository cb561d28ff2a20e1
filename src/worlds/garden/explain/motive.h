#pragma once

#include "termarium/world/world.h"

Motive garden_motive(const World *world, uint32_t index);
