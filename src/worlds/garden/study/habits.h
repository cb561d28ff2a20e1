#pragma once

#include "termarium/world/world.h"

/* Brief enough for a running garden to wait for. */
void garden_try_habits(const World *world, Habits *found);
/* The same trial, long enough to show smaller benefits. */
void garden_assay_habits(const World *world, Habits *found);
