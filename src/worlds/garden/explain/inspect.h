#pragma once

#include "termarium/world/world.h"

Individual garden_individual(const World *world, uint32_t index);
void garden_inspect(const World *world, uint32_t index, Inspection *inspection);
uint32_t garden_gene_count(const World *world);
Label garden_gene_name(const World *world, uint32_t gene);
void garden_read_genome(const World *world, uint32_t index, float *genes);
void garden_develop(const World *world, float *traits);
extern const BrainAbility garden_brains;
