#pragma once

#include "genes.h"
#include "worlds/garden/brain/shortlist.h"
#include "worlds/garden/water/pools.h"

#include "termarium/world/columns.h"
#include "termarium/world/kind.h"
#include "termarium/world/space/grid.h"

/* Energy is counted for each unit of mass. */
#define ENERGY_LIMIT 2.6f
#define LEAST_SIZE 2.0f
#define THRUST 0.13f
#define DRAG 0.86f

typedef enum { FOOD_BLOOM, FOOD_WEED, FOOD_COUNT } Food;

/* What a creature's outputs come to, once its circumstances are allowed for. */
typedef enum { INTENT_BREED = 1, INTENT_SCENT = 2, INTENT_BITE = 4 } Intent;

enum { LEFT, MIDDLE, RIGHT, ANTENNAE };
enum { MOST_RULE_COLUMNS = 6, MOST_COLUMNS = 128 };

/* Kept columns are saved, derived ones follow from those, and scratch is good only for a tick. */
typedef enum { COLUMNS_KEPT, COLUMNS_DERIVED, COLUMNS_SCRATCH, COLUMN_KINDS } ColumnKind;

/*
 * A structure of arrays, padded to whole blocks. Kernels also compute the padding, whose rows are
 * zeros or leftovers: harmless to work on, and never read for a result.
 */
typedef struct {
    uint32_t count, capacity;
    const BrainShape *shape;
    const Genes *genes;
    Column columns[COLUMN_KINDS][MOST_COLUMNS];
    uint32_t column_counts[COLUMN_KINDS];

    uint64_t *id, *parent[2], *species;
    uint32_t *generation, *children, *kills;
    int32_t *age, *rest; /* `rest` counts down to when it may breed again */
    float *x, *y, *vx, *vy;
    float *heading, *phase; /* in turns */
    float *energy;
    float *diet;                  /* the share of recent meals that were prey */
    float *meals;                 /* the energy which that share is taken over */
    int32_t *home;                /* the habitat that it was born in */
    int32_t *digesting;           /* ticks until it can strike again */
    float *gene[BODY_GENE_COUNT]; /* zeros for one that this garden lacks */
    float *of_rule[RULE_COUNT][MOST_RULE_COLUMNS];
    Bank weights, signals;

    /* What its genes come to. */
    uint32_t *links;
    Shortlist *shortlists; /* one for each block, if brains grow */
    float *mass, *antenna, *top_speed, *power, *agility;
    float *lookout; /* stands for `antenna` in how far off it sees a threat */
    float *resting, *mouth;
    /* It can attack whoever's girth is less than its gape, for the same weapon. */
    float *girth[WEAPON_COUNT], *gape[WEAPON_COUNT];

    /* The meadow's creatures lack these. */
    float *eaten[WAY_COUNT]; /* the energy lately got in each way */
    int32_t *host, *rider;   /* the other's row and 1 more; or 0 */
    uint64_t *plan;
    float *pool_taste; /* how far its antennae taste its pool, rather than blooms */
    int32_t *pool;     /* which of the two that is */
    float *catchment[POOL_COUNT];
    float *blind_side; /* 1 if it cannot strike at what is behind it */
    float *lunge, *digestion;
    float *exposed[WEAPON_COUNT]; /* its girth, unless riding or being ridden shields it */
    uint64_t *quarry; /* the last that it struck at: its id, its way of life, and the tick */
    uint32_t *quarry_way, *struck_at, *practised;
    float *jostle;    /* 1 when its nearest peer is on top of it, and 0 when well clear */
    float *unfitness; /* what it lacks of the organs that its habitat asks for */

    /* Good only within a tick. */
    int32_t *nearest[GRID_MAX_RANKS];
    float *gap;      /* between its skin and its nearest neighbour's */
    float *mouthful; /* the most that it can graze, in field levels */
    int32_t *threat, *prey;
    float *speed;
    /* For optional rules: how it was posed as it sensed, and what they multiply three figures by.
     */
    float *facing_cos, *facing_sin;
    int32_t *tips[ANTENNAE];
    float *top_speed_factor, *resting_factor, *upkeep_factor;
    int32_t *roots, *ration;  /* what it must leave in a cell, and the most that it takes */
    float *benefit;           /* the share of that which does it good */
    float *taken[FOOD_COUNT]; /* in field levels */
    int32_t *cell, *intents;
} Creatures;

/* For a rule's table. One with a name is kept, and saved unless it is all zeros. */
#define RULE_COLUMN(rule, column, name, low, high)                                                 \
    {                                                                                              \
        {name, VALUE_F32, low, high}, offsetof(Creatures, of_rule[rule][column]),                  \
            .fallback.added = true                                                                 \
    }
#define RULE_SCRATCH(rule, column) RULE_COLUMN(rule, column, NULL, 0, 0)

void creatures_init(Creatures *creatures, const BrainShape *shape, const Genes *genes);
void creatures_add_column(Creatures *creatures, ColumnKind kind, Column column);
void creatures_free(Creatures *creatures);
/* A new row of zeros. Arrays may move. */
uint32_t creatures_add(Creatures *creatures);
void creatures_copy(Creatures *to, uint32_t to_index, const Creatures *from, uint32_t from_index);
/* The last creature takes its place. */
void creatures_remove(Creatures *creatures, uint32_t index);
void creatures_visit(Creatures *creatures, Point world, Archive *archive);

enum { CREATURES_PER_THREAD = 3000 };

static inline uint32_t creatures_blocks(const Creatures *creatures) {
    return round_up(creatures->count, MAX_LANES) / MAX_LANES;
}

static inline Point creature_place(const Creatures *creatures, uint32_t index) {
    return (Point){creatures->x[index], creatures->y[index]};
}

static inline float creature_speed(const Creatures *creatures, uint32_t index) {
    const Point velocity = {creatures->vx[index], creatures->vy[index]};
    return sqrtf(velocity.x * velocity.x + velocity.y * velocity.y);
}

static inline float creature_signal(const Creatures *creatures, uint32_t index, uint32_t slot) {
    return (float)*bank_at(creatures->signals, index, slot) / SIGNAL_ONE;
}

static inline bool creature_is_predator(const Creatures *creatures, uint32_t index) {
    return creatures->diet[index] > 0.5f;
}

static inline void creature_read_traits(const Creatures *creatures, uint32_t index, float *traits) {
    for (uint32_t trait = 0; trait < creatures->genes->count; trait++)
        traits[trait] = creatures->gene[creatures->genes->rows[trait]->gene][index];
}

static inline WayOfLife creature_way(const Creatures *creatures, uint32_t index) {
    if (creatures->eaten[0] == NULL)
        return creature_is_predator(creatures, index) ? WAY_HUNTER : WAY_GRAZER;
    WayOfLife most = WAY_GRAZER;
    float largest = creatures->eaten[WAY_GRAZER][index];
#pragma GCC unroll 8
    for (WayOfLife way = WAY_GRAZER + 1; way < WAY_COUNT; way++) {
        /* Arithmetic, since a branch here would be mispredicted for every other creature. */
        const float eaten = creatures->eaten[way][index];
        most += (way - most) * (eaten > largest);
        largest = max_f(largest, eaten);
    }
    return most;
}
