#include "measure.h"

#include "worlds/garden/state.h"

#include "termarium/world/columns.h"

#include <stdlib.h>

enum { HUE_BUCKETS = 18, SPECIES_QUORUM = 3 };

const Stat garden_stats[GARDEN_STAT_COUNT] = {
    [S_POPULATION] = {"population", "Creatures alive", NULL},
    [S_BIRTHS] = {"births", "Births since the start", "Births"},
    [S_DEATHS] = {"deaths", "Deaths since the start", "Deaths"},
    [S_GENERATION_MEAN] = {"generation_mean", "Mean generation of the living", NULL},
    [S_GENERATION_MAX] = {"generation_max", "Highest generation alive", "Top gen"},
    [S_SPECIES] = {"species", "Hue buckets, of 18, that hold at least three creatures", NULL},
    [S_LINEAGES] = {"lineages", "Living species by descent, at least 5,000 ticks old", NULL},
    [S_PREDATOR_SHARE] = {"predator_share", "Share that lives mainly on prey", NULL},
    [S_NUTRIENT_MEAN] = {"nutrient_mean", "Mean nutrient in a cell of water", "Food"},
    [S_BLOOM_COVER] = {"bloom_cover", "Share of cells with nutrient over 0.1", NULL},
    [S_ENERGY_MEAN] = {"energy_mean", "Mean energy", "Energy"},
    [S_SENSE_DIST_MEAN] = {"sense_dist_mean", "Mean antenna length", NULL},
    [S_SIZE_MEAN] = {"size_mean", "Mean body radius", NULL},
    [S_MAX_SPEED_MEAN] = {"max_speed_mean", "Mean top speed", NULL},
    [S_JAWS_MEAN] = {"jaws_mean", "Mean jaws: 0 is built to graze, 1 to hunt", NULL},
    [S_RESEEDS] = {"reseeds", "Times the population was rescued", NULL},
    [S_CAP_REFUSALS] = {"cap_refusals", "Births refused by the population cap", NULL},
    [S_HUNTERS] = {"hunters", "Creatures that live mainly on prey", "Hunters"},
    [S_ECOTYPES] = {"ecotypes",
                    "Groups of ten or more, parted by gaps in size, diet, parts or habitat", NULL},
    [S_LINKS_MEAN] = {"links_mean", "Mean number of links in a brain", NULL},
};

Bands garden_bands(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float width = 360.0f / HUE_BUCKETS;
    Bands bands = {.count = HUE_BUCKETS, .quorum = SPECIES_QUORUM};
    for (uint32_t band = 0; band < HUE_BUCKETS; band++)
        bands.hue[band] = ((float)band + 0.5f) * width;
    for (uint32_t index = 0; index < all->count; index++)
        bands.members[(uint32_t)(all->gene[GENE_HUE][index] / width) % HUE_BUCKETS]++;
    return bands;
}

static uint8_t form_step(float share) {
    return (uint8_t)clamp_i32((int32_t)(share * FORM_STEPS), 0, FORM_STEPS - 1);
}

static uint8_t size_step(float size) {
    uint8_t step = 0;
    float bound = LEAST_SIZE * SIZE_STEP;
    while (step + 1 < FORM_STEPS && size >= bound) {
        bound *= SIZE_STEP;
        step++;
    }
    return step;
}

Ecotypes garden_ecotypes(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    Form *forms = memory_zeroed(all->count, sizeof *forms);
    for (uint32_t index = 0; index < all->count; index++)
        forms[index] = (Form){{[FORM_DIET] = form_step(all->diet[index]),
                               [FORM_SIZE] = size_step(all->gene[GENE_SIZE][index]),
                               [FORM_SHELL] = form_step(all->gene[GENE_SHELL][index]),
                               [FORM_SPINES] = form_step(all->gene[GENE_SPINES][index]),
                               [FORM_FINS] = form_step(all->gene[GENE_FINS][index])},
                              (uint8_t)all->home[index]};
    const Ecotypes found = ecotypes_find(forms, all->count);
    free(forms);
    return found;
}

void garden_measure(const World *world, double *stats) {
    const Garden *garden = garden_of(world);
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
    stats[S_MAX_SPEED_MEAN] = column_mean(all->top_speed, all->count);
    stats[S_JAWS_MEAN] = column_mean(all->gene[GENE_JAWS], all->count);
    uint64_t links = 0;
    for (uint32_t index = 0; index < all->count; index++)
        links += all->links[index];
    stats[S_HUNTERS] = predators;
    stats[S_ECOTYPES] = garden_ecotypes(world).count;
    stats[S_LINKS_MEAN] = (double)links / max_u32(all->count, 1);
    stats[S_RESEEDS] = (double)garden->reseeds;
    stats[S_CAP_REFUSALS] = (double)garden->cap_refusals;
}
