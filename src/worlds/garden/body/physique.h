#pragma once

#include "worlds/garden/state.h"

enum { BODY_GENE_ROWS = 13 };

extern const GeneRow body_genes[BODY_GENE_ROWS];

/* Fills in what its genes come to. `stature` is the share of its radius that it has reached. */
void physique_build(World *world, uint32_t index, float stature);
