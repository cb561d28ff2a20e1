#pragma once

#include "shortlist.h"

#include "termarium/world/kind.h"
#include "termarium/world/space/grid.h"

typedef enum {
    GENE_HUE,
    GENE_SIZE,
    GENE_SENSE_DIST,
    GENE_SENSE_SPREAD,
    GENE_MAX_SPEED,
    GENE_FREQ,
    GENE_ARMS,
    GENE_JAWS,
    GENE_LONGEVITY,
    GENE_PALATE,
    GENE_FINS,
    GENE_SHELL,
    GENE_SPINES,
    GENE_LEARNING,
    BODY_GENE_COUNT
} BodyGene;

extern const Trait body_traits[BODY_GENE_COUNT];

/* Energy is counted for each unit of mass. */
#define ENERGY_LIMIT 2.6f
#define LEAST_SIZE 2.0f
#define THRUST 0.13f
#define DRAG 0.86f

typedef enum { FOOD_BLOOM, FOOD_WEED, FOOD_COUNT } Food;

/* What a creature's outputs come to, once its circumstances are allowed for. */
typedef enum { INTENT_BREED = 1, INTENT_SCENT = 2, INTENT_BITE = 4 } Intent;

/*
 * A structure of arrays, padded to whole blocks. Kernels also compute the padding, whose rows are
 * zeros or leftovers: harmless to work on, and never read for a result.
 */
typedef struct {
    uint32_t count, capacity;
    const BrainShape *shape;

    uint64_t *id, *parent[2], *species;
    uint32_t *generation, *children, *kills;
    int32_t *age, *rest; /* `rest` counts down to when it may breed again */
    float *x, *y, *vx, *vy;
    float *heading, *phase; /* in turns */
    float *energy;
    float *pain;
    float *diet;                 /* the share of recent meals that were prey */
    float *meals;                /* the energy which that share is taken over */
    int32_t *home;               /* the habitat that it was born in */
    int32_t *digesting;          /* ticks until it can strike again */
    float *lit;                  /* 1 while its lantern shines */
    float *aversion[FOOD_COUNT]; /* from 0 to 1: how much less of it is smelt and eaten */
    float *gene[BODY_GENE_COUNT];
    Bank weights, signals;

    /* What its genes come to. */
    uint32_t *links;
    Shortlist *shortlists; /* one for each block, if brains grow */
    float *mass, *antenna, *top_speed, *power, *agility;
    float *lookout; /* stands for `antenna` in how far off it sees a threat */
    float *resting, *mouth;
    float *girth, *gape; /* it can swallow whoever's girth is less than its gape */

    /* Good only within a tick. */
    int32_t *nearest[GRID_MAX_RANKS];
    float *gap;      /* between its skin and its nearest neighbour's */
    float *mouthful; /* the most that it can graze, in field levels */
    int32_t *threat, *prey;
    float *prey_is_kin; /* 1 if that is its child or sibling */
    float *grazes;      /* 1 for those that make up crowds */
    CrowdSums crowd, lights;
    int32_t *roots, *ration;  /* what it must leave in a cell, and the most that it takes */
    float *benefit;           /* the share of that which does it good */
    float *taken[FOOD_COUNT]; /* in field levels */
    int32_t *cell, *intents;
} Creatures;

void creatures_init(Creatures *creatures, const BrainShape *shape);
void creatures_free(Creatures *creatures);
/* A new row of zeros. Arrays may move. */
uint32_t creatures_add(Creatures *creatures);
void creatures_copy(Creatures *to, uint32_t to_index, const Creatures *from, uint32_t from_index);
/* The last creature takes its place. */
void creatures_remove(Creatures *creatures, uint32_t index);
void creatures_visit(Creatures *creatures, const BrainShape *shape, Point world, Archive *archive);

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
