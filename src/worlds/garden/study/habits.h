#pragma once

#include "termarium/world/world.h"

void garden_try_habits(const World *world, Habits *found);
