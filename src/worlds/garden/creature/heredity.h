#pragma once

/* Where genomes come from: chance, a file, one parent or two. The body is then yet to be built. */

#include "worlds/garden/state.h"

void heredity_invent(World *world, uint32_t index, Rng *rng);
void heredity_write(World *world, uint32_t index, const float *genome);
/* A creature that is its own mate has a clone. */
void heredity_pass_on(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng);
