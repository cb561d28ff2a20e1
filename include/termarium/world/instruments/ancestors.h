#pragma once

#include "termarium/world/archive.h"

typedef struct World World;

enum { ANCESTOR_INTERVAL = 2000, ANCESTOR_MOMENTS = 24, ANCESTORS_EACH = 4 };

/* A few genomes from moments all through the run, thinned with age. Start from {0}. */
typedef struct {
    uint32_t count, genes;
    uint64_t ticks[ANCESTOR_MOMENTS];
    float *genomes; /* ANCESTORS_EACH for each moment */
} Ancestors;

void ancestors_sample(World *world);
float *ancestors_genome(const Ancestors *ancestors, uint32_t moment, uint32_t which);
void ancestors_visit(World *world, Archive *archive);
void ancestors_free(Ancestors *ancestors);
