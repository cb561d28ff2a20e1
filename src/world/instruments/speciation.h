#pragma once

#include "termarium/world/world.h"

/* The new species moves every pointer into the lineage. */
Species *lineage_add(World *world, uint64_t parent);
/* Splits each species that has diverged. */
void speciate(World *world);
