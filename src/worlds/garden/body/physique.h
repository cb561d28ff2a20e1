#pragma once

#include "worlds/garden/state.h"

/* Fills in what its genes come to. `stature` is the share of its radius that it has reached. */
void physique_build(World *world, uint32_t index, float stature);
