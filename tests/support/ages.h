#pragma once

/* Following one garden through the hours, for the long checks. docs/evolution.md describes them. */

#include "survey.h"

#include "termarium/world/genetics/genome.h"

enum { MINUTE = 3600, HOUR = 60 * MINUTE, CENSUS_TICKS = 2000 };

/* The median radius of the hunters over that of the grazers; 0 if either is missing. */
double hunter_size_ratio(const World *world);
/* The caller frees them. */
Specimens living_of(const World *world);
/* The first entrant's mean share in a tournament of the usual length, in gardens like this one. */
double tournament_share(const World *arena, Specimens first, Specimens second, uint32_t rounds);
