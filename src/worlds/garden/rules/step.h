#pragma once

#include "rule.h"

void garden_step(World *world);

/* The parts of a tick, for experiments. Only the first comes on ticks between decisions. */
/* All up to the bites, births and deaths. */
void garden_forage(World *world, Point antenna_shift);
/* The bites, strikes and births that were decided on. */
void garden_settle_intents(World *world);
/* Those, then deaths and what follows them. */
void garden_live_and_die(World *world);
void garden_find_neighbours(World *world);

static inline bool garden_decides(const World *world) {
    return world->tick % garden_stride(world) == 0;
}
