#pragma once

/*
 * The tick is the same in every garden. What differs is its fauna, and the optional rules in force,
 * which join in at the points below. A rule leaves NULL whatever it has no use for.
 */

#include "worlds/garden/creature/surroundings.h"
#include "worlds/garden/rules/experiment.h"

struct Pose;

/* What one creature is about to take from a field. */
typedef struct {
    size_t cell;
    int32_t taken;
} Mouthful;

struct Rule {
    ParamTable params;      /* it is in force while the first is above its least value */
    bool while_off;         /* or, with this, while the first is at that value */
    bool comes_with_bodies; /* with this, it is also in force wherever there are bodies */
    ColumnTable columns;    /* see RULE_COLUMN */
    const char *trace; /* if it keeps a field in the garden's `traces`, the name to save it under */
    const Behaviour *behaviour;

    void (*shape_brain)(const World *world, BrainShape *shape);
    /* Before the water's warm-up. */
    void (*found)(World *world, Rng *rng);
    void (*visit)(World *world, Archive *archive);

    /* The phases of a tick, in order. */
    void (*flow)(World *world, Rng *rng);
    void (*seek)(const World *world, NearestQuery *query);
    void (*survey)(World *world); /* once everyone's neighbours are known */
    void (*sense)(const Surroundings *around, const struct Pose *pose);
    /* Multiplies the creatures' factors, once they have thought. It comes on every tick. */
    void (*strain)(const Surroundings *around, Part blocks);
    void (*swum)(World *world);  /* on every tick too */
    void (*graze)(World *world); /* in place of the usual grazing */
    Mouthful (*mouthful)(const World *world, const Field *field, uint32_t index, Mouthful usual);
    /* Where there are two foods. Returns false if the meal does no good. */
    bool (*digest)(World *world, uint32_t index, Food food, float energy);
    void (*mark_water)(World *world);
    void (*turn_over)(World *world); /* in place of all strikes, births and deaths */
    float (*straining)(const World *world, uint32_t index); /* multiplies what sieves gain */
    void (*hurt)(World *world, uint32_t victim);
    uint32_t (*mate)(const World *world, uint32_t parent);
    float birth_lead; /* if not 0, the young are born this many radii ahead */
    void (*born)(World *world, uint32_t child, uint32_t parent, float gift);
    float (*lifespan)(const World *world, uint32_t index); /* multiplies it; needs the next too */
    bool (*wears_out)(const World *world, uint32_t index); /* in place of a fixed end */
    void (*buried)(World *world, uint32_t index); /* just before its row is given to the last */
    void (*after_deaths)(World *world);
    float (*stature)(const World *world, uint32_t index); /* multiplies its radius */
};

struct Fauna {
    const GeneRow *genes;
    uint32_t gene_count;
    uint32_t stride;   /* ticks from one decision to the next */
    float idle_effort; /* see Surroundings */
    /* If not 0, the water takes a whole step every so many ticks at full pace, not a part of one
     * each tick. */
    float water_lag;
    float mean_life;        /* about how long its creatures live under selection, in `lifespan`s */
    uint32_t founders_meal; /* they are sated for this many ticks, or up to twice that */
    bool feels_habitats;    /* its `pasture` allows for each one's plenty */
    bool ages_by_size;      /* the larger live longer */
    bool reseeds_afresh;    /* with founders, rather than with the survivors' young */

    ColumnTable columns[COLUMN_KINDS]; /* beyond those that every creature has */
    /* Optional, for genes that do not mutate alone: draws a founder's, and changes a child's copy
     * of its parent's. */
    void (*invent)(World *world, uint32_t index, Rng *rng);
    void (*vary)(World *world, uint32_t child, uint32_t mate, Rng *rng);
    /* Works out what a creature's genes come to. */
    void (*build)(World *world, uint32_t index, float stature);
    /* These fill the core senses and the gap; the energy, mouthful and intents; roots and benefit.
     */
    CreatureKernel *sense[ISA_COUNT], *spend[ISA_COUNT], *pasture[ISA_COUNT];
    /* Hunters contend for a victim, so they go in index order. */
    void (*attack)(World *world, uint32_t hunter);
    Rule own; /* it starts the brain's shape */
};

#define DECLARE_RULE(number, descriptor, ...) extern const Rule descriptor;
OPTIONAL_RULES(DECLARE_RULE)
extern const Rule *const optional_rules[RULE_COUNT];

#define RULE_ROWS(table)                                                                           \
    { .rows = (table), .count = COUNT_OF(table) }

/* Each of a world's rules that has this hook, as `*rule`. */
#define FOR_RULES(world, hook)                                                                     \
    for (const Rule *const *rule = garden_of(world)->rules; *rule != NULL; rule++)                 \
        if ((*rule)->hook)

bool rule_is_in_force(const World *world, RuleNumber number);
/* Lists those in force, and makes or frees their traces. Call whenever a parameter changes. */
void rules_take_effect(World *world);
void rules_hurt(World *world, uint32_t victim);
/* For the ticks since the last decision. */
void rules_fade(const World *world, Field *field, float kept_each_tick);

static inline uint32_t garden_stride(const World *world) {
    return garden_of(world)->fauna->stride;
}

static inline float *rule_column(const World *world, RuleNumber number, uint32_t column) {
    return garden_of(world)->creatures.of_rule[number][column];
}
