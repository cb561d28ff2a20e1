#pragma once

#include "worlds/garden/state.h"

/* With the discs that a new world grows from. */
Water flow_found(const World *world, Rng *rng);
/* One step of one water, whose chemistry two parameters give. */
void flow_water(const World *world, Water *water, GardenParam feed, GardenParam decay, Rng *rng);
/* One step of every water. */
void flow_all(World *world, Rng *rng);
bool flow_is_due(const World *world);
