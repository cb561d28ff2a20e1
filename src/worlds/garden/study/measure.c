#include "measure.h"

#include "worlds/garden/state.h"

#include "termarium/world/columns.h"

#include <stdlib.h>

enum { HUE_BUCKETS = 18, BAND_QUORUM = 3 };

#define ORGAN_POWER "organ power, 0 to 1"

/* Every organ but the jaws, whose mean is an older stat: its gene's name, and a plural. */
#define CHARTED_ORGANS(ROW)                                                                        \
    ROW(ORGAN_MOUTH, "mouth", "mouths")                                                            \
    ROW(ORGAN_SIEVE, "sieves", "sieves")                                                           \
    ROW(ORGAN_LEAF, "leaves", "leaves")                                                            \
    ROW(ORGAN_CLAW, "claws", "claws")                                                              \
    ROW(ORGAN_SUCKER, "suckers", "suckers")                                                        \
    ROW(ORGAN_FIN, "fins", "fins")                                                                 \
    ROW(ORGAN_PLATE, "shell", "shells")                                                            \
    ROW(ORGAN_SPINE, "spines", "spines")                                                           \
    ROW(ORGAN_STING, "stings", "stings")                                                           \
    ROW(ORGAN_EYE, "eyes", "eyes")

#define ORGAN_STATS(organ, name, plural)                                                           \
    {name "_mean", "Mean power of " plural, .unit = ORGAN_POWER, .minor = true},                   \
        {name "_sd", "Standard deviation of the power of " plural, .unit = ORGAN_POWER,            \
         .minor = true},
#define ORGAN_OF(organ, ...) organ,

const Stat garden_stats[GARDEN_STAT_COUNT] = {
    [S_POPULATION] = {"population", "Creatures alive", NULL, .unit = "creatures"},
    [S_BIRTHS] = {"births", "Births since the start", "Births",
                  .unit = "creatures since the start"},
    [S_DEATHS] = {"deaths", "Deaths since the start", "Deaths",
                  .unit = "creatures since the start"},
    [S_GENERATION_MEAN] = {"generation_mean", "Mean generation of the living", NULL,
                           .unit = "generations"},
    [S_GENERATION_MAX] = {"generation_max", "Highest generation alive", "Top gen",
                          .unit = "generations"},
    [S_SPECIES] = {"species", "Living species, by descent", NULL, .unit = "kinds"},
    [S_LINEAGES] = {"lineages", "Living species by descent, at least 5,000 ticks old", NULL,
                    .unit = "kinds"},
    [S_PREDATOR_SHARE] = {"predator_share", "Share that lives mainly on prey", NULL,
                          .unit = "share, 0 to 1"},
    [S_NUTRIENT_MEAN] = {"nutrient_mean", "Mean nutrient in a cell of water", "Food",
                         .unit = "nutrient, 0 to 1"},
    [S_BLOOM_COVER] = {"bloom_cover", "Share of cells with nutrient over 0.1", NULL,
                       .unit = "share, 0 to 1"},
    [S_ENERGY_MEAN] = {"energy_mean", "Mean energy", "Energy", .unit = "energy per unit of mass"},
    [S_SENSE_DIST_MEAN] = {"sense_dist_mean", "Mean antenna length", NULL,
                           .unit = "length, in world units"},
    [S_SIZE_MEAN] = {"size_mean", "Mean body radius", NULL, .unit = "radius, in world units"},
    [S_MAX_SPEED_MEAN] = {"max_speed_mean", "Mean top speed", NULL, .unit = "world units per tick"},
    [S_JAWS_MEAN] = {"jaws_mean", "Mean power of jaws: 0 is built to graze, 1 to hunt", NULL,
                     .unit = ORGAN_POWER},
    [S_RESEEDS] = {"reseeds", "Times the population was rescued", NULL, .unit = "reseeds"},
    [S_CAP_REFUSALS] = {"cap_refusals", "Births refused by the population cap", NULL,
                        .unit = "births refused"},
    [S_HUNTERS] = {"hunters", "Creatures that live mainly by swallowing or biting others",
                   "Hunters", .unit = "creatures"},
    [S_ECOTYPES] = {"ecotypes",
                    "Groups of ten or more, parted by gaps in size, diet, parts or habitat", NULL,
                    .unit = "kinds"},
    [S_LINKS_MEAN] = {"links_mean", "Mean number of links in a brain", NULL, .unit = "links"},
    [S_WAYS] = {"ways", "Ways of life that have eight members", NULL, .unit = "kinds"},
    [S_PLANS] = {"plans", "Body plans that have ten members", NULL, .unit = "kinds"},
    [S_GRAZERS] = {"grazers", "Creatures that live mainly on blooms", NULL, .unit = "creatures"},
    [S_FILTERS] = {"filters", "Creatures that live mainly on plankton", NULL, .unit = "creatures"},
    [S_PLANTS] = {"plants", "Creatures that live mainly on light", NULL, .unit = "creatures"},
    [S_CRUSHERS] = {"crushers", "Creatures that live mainly by crushing the plated and the rooted",
                    NULL, .unit = "creatures"},
    [S_PARASITES] = {"parasites", "Creatures that live mainly on a host", NULL,
                     .unit = "creatures"},
    [S_SEGMENTS_MEAN] = {"segments_mean", "Mean number of segments in a body", NULL,
                         .unit = "segments"},
    [S_HUE_BANDS] = {"hue_bands", "Hue buckets, of 18, that hold at least three creatures", NULL,
                     .unit = "kinds"},
    [S_SIZE_SD] = {"size_sd", "Standard deviation of body radius", .unit = "radius, in world units",
                   .minor = true},
    [S_JAWS_SD] = {"jaws_sd", "Standard deviation of the power of jaws", .unit = ORGAN_POWER,
                   .minor = true},
    CHARTED_ORGANS(ORGAN_STATS)};

Bands garden_bands(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float width = 360.0f / HUE_BUCKETS;
    Bands bands = {.count = HUE_BUCKETS, .quorum = BAND_QUORUM};
    for (uint32_t band = 0; band < HUE_BUCKETS; band++)
        bands.hue[band] = ((float)band + 0.5f) * width;
    for (uint32_t index = 0; index < all->count; index++)
        bands.members[(uint32_t)(all->gene[GENE_HUE][index] / width) % HUE_BUCKETS]++;
    return bands;
}

static uint8_t form_step(float share) {
    return (uint8_t)clamp_i32((int32_t)(share * FORM_STEPS), 0, FORM_STEPS - 1);
}

/* It counts every bound, since the end of a search could not be foreseen. */
static uint8_t size_step(float size) {
    uint32_t step = 0;
    float bound = LEAST_SIZE;
#pragma GCC unroll 32
    for (uint32_t next = 1; next < FORM_STEPS; next++) {
        bound *= SIZE_STEP;
        step += size >= bound;
    }
    return (uint8_t)step;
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

static int by_members(const void *left, const void *right) {
    const struct PlanCount *a = left;
    const struct PlanCount *b = right;
    return a->members != b->members ? (a->members < b->members ? 1 : -1)
                                    : (a->plan > b->plan) - (a->plan < b->plan);
}

Plans garden_plans(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    Plans plans = {0};
    if (all->plan == NULL)
        return plans;
    /* A table that is never more than half full. No plan is 0. */
    const uint32_t slots = UINT32_C(2) << (32 - __builtin_clz(all->count | 1));
    struct PlanCount *table = memory_zeroed(slots, sizeof *table);
    for (uint32_t index = 0; index < all->count; index++) {
        uint64_t slot = rng_mix(all->plan[index]) & (slots - 1);
        while (table[slot].plan != 0 && table[slot].plan != all->plan[index])
            slot = (slot + 1) & (slots - 1);
        table[slot] = (struct PlanCount){all->plan[index], table[slot].members + 1};
    }
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < slots; slot++) {
        table[count] = table[slot];
        count += table[slot].members >= PLAN_MEMBERS;
    }
    qsort(table, count, sizeof *table, by_members);
    for (; plans.count < min_u32(count, MOST_PLANS); plans.count++)
        plans.at[plans.count] = table[plans.count];
    free(table);
    return plans;
}

static void count_ways(const Creatures *all, double *stats) {
    static const GardenStat counts[WAY_COUNT] = {S_GRAZERS, S_FILTERS,  S_PLANTS,
                                                 S_HUNTERS, S_CRUSHERS, S_PARASITES};
    uint32_t members[WAY_COUNT] = {0};
    for (uint32_t index = 0; index < all->count; index++)
        members[creature_way(all, index)]++;
    for (WayOfLife way = 0; way < WAY_COUNT; way++) {
        stats[counts[way]] = members[way];
        stats[S_WAYS] += members[way] >= WAY_MEMBERS;
    }
}

static void measure_gene(const Creatures *all, BodyGene gene, double *mean, double *deviation) {
    const Dispersion dispersion = column_dispersion(all->gene[gene], all->count);
    *mean = dispersion.mean;
    *deviation = dispersion.deviation;
}

static void measure_bodies(const Creatures *all, double *stats) {
    static const Organ organs[] = {CHARTED_ORGANS(ORGAN_OF)};
    _Static_assert(S_FIRST_ORGAN + 2 * COUNT_OF(organs) == GARDEN_STAT_COUNT,
                   "an organ has no stats");
    measure_gene(all, GENE_SIZE, &stats[S_SIZE_MEAN], &stats[S_SIZE_SD]);
    measure_gene(all, GENE_JAWS, &stats[S_JAWS_MEAN], &stats[S_JAWS_SD]);
    double *pair = &stats[S_FIRST_ORGAN];
    for (uint32_t row = 0; row < COUNT_OF(organs); row++, pair += 2)
        measure_gene(all, GENE_POWER(organs[row]), pair, pair + 1);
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
    stats[S_SPECIES] = lineage_count_living(world);
    stats[S_HUE_BANDS] = bands_species(&bands);
    stats[S_LINEAGES] = lineage_count_lasting(world);
    stats[S_PREDATOR_SHARE] = (double)predators / max_u32(all->count, 1);
    stats[S_NUTRIENT_MEAN] = food.mean;
    stats[S_BLOOM_COVER] = food.cover;
    stats[S_ENERGY_MEAN] = column_mean(all->energy, all->count);
    stats[S_SENSE_DIST_MEAN] = column_mean(all->gene[GENE_SENSE_DIST], all->count);
    stats[S_MAX_SPEED_MEAN] = column_mean(all->top_speed, all->count);
    measure_bodies(all, stats);
    uint64_t links = 0;
    for (uint32_t index = 0; index < all->count; index++)
        links += all->links[index];
    count_ways(all, stats);
    stats[S_PLANS] = garden_plans(world).count;
    stats[S_SEGMENTS_MEAN] = column_mean(all->gene[GENE_SEGMENTS], all->count);
    stats[S_ECOTYPES] = garden_ecotypes(world).count;
    stats[S_LINKS_MEAN] = (double)links / max_u32(all->count, 1);
    stats[S_RESEEDS] = (double)garden->reseeds;
    stats[S_CAP_REFUSALS] = (double)garden->cap_refusals;
}
