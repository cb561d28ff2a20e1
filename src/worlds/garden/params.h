#pragma once

#include "worlds/garden/rules/optional/list.h"

#include "termarium/world/params.h"

#define RULE_PARAMS(number, descriptor, ...) __VA_ARGS__,

typedef enum {
    P_BLOOM_FEED,
    P_BLOOM_DECAY,
    P_FERTILITY,
    P_GRAZING_RATE,
    P_SEASONS,
    P_CLIMATE_DRIFT,
    P_PLANKTON,
    P_LIGHT,
    P_BASE_METABOLISM,
    P_MOVEMENT_COST,
    P_BREED_THRESHOLD,
    P_POPULATION_CAP,
    P_FOUNDERS,
    P_MUTATION_RATE,
    P_MUTATION_STRENGTH,
    P_COLOUR_DRIFT,
    P_RESEED,
    P_SPECIES_DISTANCE,
    P_PREDATION_POWER,
    P_PARASITISM,
    P_SIGHT_RANGE,
    P_WATER_PACE,
    P_WARM_UP,
    P_SPECKLE,
    P_BLOOM_RATE,
    P_FOUNDER_ENERGY,
    P_MOUTHFUL,
    P_WIDE_MOUTHS,
    P_ROOT_RESERVE,
    P_FOOD_ENERGY,
    P_UPKEEP,
    P_ANTENNA_COST,
    P_BITE_SIZE,
    P_SPECIALISM,
    P_LUNGE,
    P_ARMOUR,
    P_LIFESPAN,
    P_CORPSE_RETURN,
    P_CORPSE_BLOOMS,
    P_BODIES,
    P_HABITATS,
    P_GAPE,
    P_KILL_ALARM,
    P_NEW_LINKS,
    /* The optional rules' come last. */
    OPTIONAL_RULES(RULE_PARAMS) GARDEN_PARAM_COUNT
} GardenParam;

enum { GARDEN_MAX_POPULATION = 1000000 };

/* Whole by the time that `main` starts. */
extern Param garden_params[GARDEN_PARAM_COUNT];
