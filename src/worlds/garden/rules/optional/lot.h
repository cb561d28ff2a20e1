#pragma once

#include "termarium/world/world.h"

/* So many births and then so many deaths, with each parent and each victim drawn by lot. */
void lot_draw(World *world, uint64_t births, uint64_t deaths, Rng *rng);
