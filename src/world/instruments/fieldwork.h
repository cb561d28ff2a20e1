#pragma once

/* Watching the members of a species, to fill in its profile. */

#include "termarium/world/instruments/roll.h"
#include "termarium/world/world.h"

/* Everything but its habits. There must be members. */
void fieldwork_observe(const World *world, Members members, Portrayal *portrayal);
/* This tries several brains, and costs as much as some ticks. */
/* If there is room. */
void profile_add_habit(Profile *profile, const char *phrase);
/* Where habits cannot be tried, what most of its members are seen doing takes their place. */
void fieldwork_watch_doings(const World *world, Members members, Profile *profile);
