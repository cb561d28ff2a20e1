#pragma once

#include "ecotypes.h"
#include "worlds/garden/creature/organs.h"

#include "termarium/world/world.h"

typedef enum {
    S_POPULATION,
    S_BIRTHS,
    S_DEATHS,
    S_GENERATION_MEAN,
    S_GENERATION_MAX,
    S_SPECIES,
    S_LINEAGES,
    S_PREDATOR_SHARE,
    S_NUTRIENT_MEAN,
    S_BLOOM_COVER,
    S_ENERGY_MEAN,
    S_SENSE_DIST_MEAN,
    S_SIZE_MEAN,
    S_MAX_SPEED_MEAN,
    S_JAWS_MEAN,
    S_RESEEDS,
    S_CAP_REFUSALS,
    S_HUNTERS,
    S_ECOTYPES,
    S_LINKS_MEAN,
    S_WAYS,
    S_PLANS,
    S_GRAZERS,
    S_FILTERS,
    S_PLANTS,
    S_CRUSHERS,
    S_PARASITES,
    S_SEGMENTS_MEAN,
    S_HUE_BANDS,
    S_SIZE_SD,
    S_JAWS_SD,
    S_FIRST_ORGAN, /* a mean and a deviation for each other organ */
    GARDEN_STAT_COUNT = S_FIRST_ORGAN + 2 * (ORGAN_END - 2)
} GardenStat;

extern const Stat garden_stats[GARDEN_STAT_COUNT];

void garden_measure(const World *world, double *stats);
Ecotypes garden_ecotypes(const World *world);
Bands garden_bands(const World *world);

enum { WAY_MEMBERS = 8, PLAN_MEMBERS = 10, MOST_PLANS = 128 };

/* The body plans that have PLAN_MEMBERS, the most numerous first. The meadow has none. */
typedef struct {
    uint32_t count;
    struct PlanCount {
        uint64_t plan;
        uint32_t members;
    } at[MOST_PLANS];
} Plans;

Plans garden_plans(const World *world);
