#pragma once

#include "termarium/world/kind.h"

enum { MOST_FISH = 10000, MOST_DECORATIONS = 500, MOST_FLAKES = 240 };

typedef enum {
    P_FISH,
    P_BACKGROUND,
    P_SAND,
    P_DECORATIONS,
    P_ROOM,
    P_MUTATION_RATE,
    P_VARIANT_RATE,
    P_WILD,
    P_LIFESPAN,
    P_BROODS,
    P_FEEDER,
    AQUARIUM_PARAM_COUNT
} AquariumParam;

typedef enum { V_NAMES, V_BUBBLES, V_SUNBEAMS, V_SWAY, AQUARIUM_VIEW_COUNT } AquariumView;

typedef enum {
    S_POPULATION,
    S_GENERATION_MAX,
    S_GENERATION_MEAN,
    S_KEPT,
    S_BIRTHS,
    S_DEATHS,
    S_MEALS,
    S_LENGTH_MEAN,
    AQUARIUM_STAT_COUNT
} AquariumStat;

typedef enum {
    TOOL_CATCH,
    TOOL_BREED,
    TOOL_MUTATE,
    TOOL_FEED,
    TOOL_FLAKE,
    TOOL_PLACE,
    TOOL_CARRY,
    TOOL_UPROOT,
    TOOL_BARE,
    TOOL_NAME,
    TOOL_CHERISH,
    TOOL_REMOVE,
    TOOL_ADD,
    AQUARIUM_TOOL_COUNT
} AquariumTool;

/* Saves hold the numbers of both of these, so new ones go at the end. */
typedef enum {
    BACKGROUND_OCEAN,
    BACKGROUND_LAGOON,
    BACKGROUND_RIVER,
    BACKGROUND_DEEP,
    BACKGROUND_SUNSET,
    BACKGROUND_BLACKWATER,
    BACKGROUND_COUNT
} Background;

typedef enum {
    DECOR_KELP,
    DECOR_GRASS,
    DECOR_SWORD,
    DECOR_FERN,
    DECOR_CORAL,
    DECOR_ANEMONE,
    DECOR_ROCK,
    DECOR_DRIFTWOOD,
    DECOR_CASTLE,
    DECOR_CHEST,
    DECOR_SHELL,
    DECOR_COUNT
} DecorKind;

extern const char *const decor_names[DECOR_COUNT];
extern const Param aquarium_params[AQUARIUM_PARAM_COUNT];
extern const Param aquarium_view[AQUARIUM_VIEW_COUNT];
extern const Stat aquarium_stats[AQUARIUM_STAT_COUNT];
extern const Tool aquarium_tools[AQUARIUM_TOOL_COUNT];
