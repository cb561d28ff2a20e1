#pragma once

#include "termarium/world/world.h"

/* Genes by name, so that they keep their meaning outside the world they came from. */
typedef struct {
    uint32_t count;
    Label *names;
    float *values;
} Genome;

/* With this world's gene names, and every value zero. */
Genome genome_create(const World *world);
void genome_free(Genome *genome);
