#pragma once

#include "termarium/world/world.h"

/* When a trial is due, writes each species' habits in its profile, and tells of those that are new.
 */
void habits_review(World *world);
