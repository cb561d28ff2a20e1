#pragma once

/* Following one garden through the hours, for the long checks. */

#include "survey.h"

#include "termarium/world/genetics/genome.h"

enum { MINUTE = 3600, HOUR = 60 * MINUTE, CENSUS_TICKS = 2000 };

/* The caller frees them. */
Specimens living_of(const World *world);
/* The first entrant's mean share in a tournament of the usual length, in gardens like this one. */
double tournament_share(const World *arena, Specimens first, Specimens second, uint32_t rounds);

/*
 * Gives the twin as many births and deaths as the garden has had, but who breeds and who dies is by
 * lot. The twin starts as a copy of the garden, and is never stepped.
 */
void keep_in_step(World *twin, const World *world);

/* Changes one creature of a trial. It is built again afterwards. */
typedef void Alteration(World *copy, uint32_t index, const void *context, Rng *rng);

/*
 * In a copy of the garden, half of the creatures with this body plan are altered, and then in
 * another copy the other half. Returns the share that the altered have of both halves' descendants
 * 5,000 ticks later. A plan of 0 stands for everyone.
 */
double altered_share(const World *world, uint64_t plan, Alteration *alter, const void *context);
