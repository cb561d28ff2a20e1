#include "termarium/world/genome.h"

#include <stdlib.h>

Genome genome_create(const World *world) {
    const uint32_t count = world->kind->gene_count(world);
    const Genome genome = {count, memory_zeroed(count, sizeof(Label)),
                           memory_zeroed(count, sizeof(float))};
    for (uint32_t gene = 0; gene < count; gene++)
        genome.names[gene] = world->kind->gene_name(world, gene);
    return genome;
}

void genome_free(Genome *genome) {
    free(genome->names);
    free(genome->values);
    *genome = (Genome){0};
}
