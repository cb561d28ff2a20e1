#pragma once

/* Watching the members of a species, to fill in its profile. */

#include "termarium/world/instruments/roll.h"
#include "termarium/world/world.h"

/* Everything but its habits. There must be members. */
void fieldwork_observe(const World *world, Members members, Portrayal *portrayal);
/* This tries several brains, and costs as much as some ticks. */
void fieldwork_try_habits(const World *world, Members members, Profile *profile);
