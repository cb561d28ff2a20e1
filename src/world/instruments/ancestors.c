#include "termarium/world/genetics/genome.h"
#include "termarium/world/instruments/thinning.h"

#include <stdlib.h>

static void reserve(World *world) {
    Ancestors *ancestors = &world->ancestors;
    if (ancestors->genomes == NULL) {
        ancestors->genes = world->kind->genomes->gene_count(world);
        ancestors->genomes = memory_zeroed(
            (size_t)ANCESTOR_MOMENTS * ANCESTORS_EACH * ancestors->genes, sizeof(float));
    }
}

float *ancestors_genome(const Ancestors *ancestors, uint32_t moment, uint32_t which) {
    return ancestors->genomes + (size_t)(moment * ANCESTORS_EACH + which) * ancestors->genes;
}

void ancestors_sample(World *world) {
    Ancestors *ancestors = &world->ancestors;
    const uint64_t population = world->kind->population(world);
    if (population == 0)
        return;
    reserve(world);
    if (ancestors->count == ANCESTOR_MOMENTS) {
        ancestors->count = thinning_apply(ancestors->ticks, ancestors->genomes,
                                          sizeof(float) * ANCESTORS_EACH * ancestors->genes,
                                          ancestors->count, ANCESTOR_INTERVAL);
    }
    for (uint32_t which = 0; which < ANCESTORS_EACH; which++) {
        world->kind->genomes->read(world,
                                   (uint32_t)(population * (2 * which + 1) / 2 / ANCESTORS_EACH),
                                   ancestors_genome(ancestors, ancestors->count, which));
    }
    ancestors->ticks[ancestors->count++] = world->tick;
}

/* A record for each gene, so that one added later has its usual value in older ancestors. */
void ancestors_visit(World *world, Archive *archive) {
    Ancestors *ancestors = &world->ancestors;
    archive->section = "ancestor";
    if (archive->failed)
        return;
    reserve(world);
    ancestors->count = thinning_visit_ticks(ancestors->ticks, ancestors->count, ANCESTOR_MOMENTS,
                                            world->tick, archive);
    const Traits traits = world_traits(world);
    for (uint32_t gene = 0; gene < ancestors->genes; gene++) {
        const Label name = world->kind->genomes->gene_name(world, gene);
        const bool is_trait = gene < traits.count;
        archive_optional(archive, (RecordSpec){name.text, VALUE_F32, -1e9, 1e9},
                         (Fallback){is_trait ? trait_usual(&traits.rows[gene]) : 0, !is_trait},
                         ancestors->genomes + gene, ancestors->genes * sizeof(float),
                         (size_t)ancestors->count * ANCESTORS_EACH);
    }
    for (uint32_t row = 0;
         archive_reading(archive) && !archive->failed && row < ancestors->count * ANCESTORS_EACH;
         row++)
        traits_modernise(world, ancestors->genomes + (size_t)row * ancestors->genes);
}

void ancestors_free(Ancestors *ancestors) {
    free(ancestors->genomes);
    *ancestors = (Ancestors){0};
}
