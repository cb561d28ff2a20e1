#include "garden.h"

#include "termarium/world/columns.h"

#define BLOOM_THRESHOLD 0.1f

enum { HUE_BUCKETS = 18, SPECIES_QUORUM = 3 };

Bands garden_bands(const World *world) {
    const Creatures *all = &garden_seen(world)->creatures;
    const float width = 360.0f / HUE_BUCKETS;
    Bands bands = {.count = HUE_BUCKETS, .quorum = SPECIES_QUORUM};
    for (uint32_t band = 0; band < HUE_BUCKETS; band++)
        bands.hue[band] = ((float)band + 0.5f) * width;
    for (uint32_t index = 0; index < all->count; index++)
        bands.members[(uint32_t)(all->gene[GENE_HUE][index] / width) % HUE_BUCKETS]++;
    return bands;
}

void garden_measure(const World *world, double *stats) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const Generations generations = column_generations(all->generation, all->count);
    uint32_t predators = 0;
    for (uint32_t index = 0; index < all->count; index++)
        predators += creature_is_predator(all, index);
    const Bands bands = garden_bands(world);
    const FieldSummary food =
        field_summarise(&garden->water.nutrient, field_level(BLOOM_THRESHOLD));

    stats[S_POPULATION] = all->count;
    stats[S_BIRTHS] = (double)garden->births;
    stats[S_DEATHS] = (double)garden->deaths;
    stats[S_GENERATION_MEAN] = generations.mean;
    stats[S_GENERATION_MAX] = generations.latest;
    stats[S_SPECIES] = bands_species(&bands);
    stats[S_LINEAGES] = lineage_count_lasting(world);
    stats[S_PREDATOR_SHARE] = (double)predators / max_u32(all->count, 1);
    stats[S_NUTRIENT_MEAN] = food.mean;
    stats[S_BLOOM_COVER] = food.cover;
    stats[S_ENERGY_MEAN] = column_mean(all->energy, all->count);
    stats[S_SENSE_DIST_MEAN] = column_mean(all->gene[GENE_SENSE_DIST], all->count);
    stats[S_SIZE_MEAN] = column_mean(all->gene[GENE_SIZE], all->count);
    stats[S_MAX_SPEED_MEAN] = column_mean(all->gene[GENE_MAX_SPEED], all->count);
    stats[S_JAWS_MEAN] = column_mean(all->gene[GENE_JAWS], all->count);
    stats[S_RESEEDS] = (double)garden->reseeds;
    stats[S_CAP_REFUSALS] = (double)garden->cap_refusals;
}
