#pragma once

#include "organisms.h"
#include "sketches.h"

#include "termarium/world/space/grid.h"
#include "termarium/world/world.h"

#define SOUP_TICKS_PER_SECOND 60.0f

enum { RECENT_KILLS = 2048, ORGANISMS_PER_THREAD = 4000 };

typedef enum {
    PURPOSE_FOUNDING,
    PURPOSE_FOOD,
    PURPOSE_BIRTH,
    PURPOSE_STOCKING,
    PURPOSE_ALIGNING
} SoupPurpose;

/* In the order of their grid. One that has been eaten has a negative x until the tick ends. */
typedef struct {
    float *x, *y;
    uint32_t count, capacity;
    Grid grid;
} Pellets;

/* Whom the organisms can see: everyone, unless some cell is so full that a sample stands for it. */
typedef struct {
    const uint32_t *starts;
    const float *x, *y, *size;
    const int32_t *kind;
    const float *weight;  /* how many each stands for; NULL if it is everyone */
    const int32_t *index; /* of each, in the organisms' arrays; likewise */
} Crowd;

/* Only for drawing sparks, and never saved. */
typedef struct {
    Point place;
    uint64_t tick, prey;
} Kill;

/* Releases that have yet to be sorted in. */
typedef struct {
    Grid *grids; /* only laid out: each that they went through, with the count that it last had */
    uint32_t count, capacity;
    Bands bands;
} Arrivals;

typedef struct {
    Organisms organisms;
    Pellets pellets;
    uint64_t last_id, births, deaths, kills;
    uint32_t stocked;                   /* the `organisms` that it has been given */
    uint64_t lineage[SOUP_MAX_SPECIES]; /* each kind's species id */

    /* These follow from the rest; soup_arrange keeps them true between ticks. */
    Grid grid;
    Crowd crowd;
    Sketches sketches;  /* of the crowd */
    float largest_size; /* no less than any in it */
    void *sample;
    Arrivals arrivals;
    Kill recent[RECENT_KILLS]; /* a ring, indexed by the count of kills */
} Soup;

static inline Soup *soup_of(World *world) {
    return world->state;
}

static inline const Soup *soup_seen(const World *world) {
    return world->state;
}

static inline uint32_t soup_species(const World *world) {
    return (uint32_t)world->params.at[P_SPECIES];
}

static inline float soup_hue(const World *world, int32_t kind) {
    return wrap_f(175 + 360 * (float)kind / (float)soup_species(world), 360);
}

/* step.c */
void soup_step(World *world);
/* One drive's pull on one organism, as things stand. */
Point soup_drive(const World *world, uint32_t index, Drive drive);

/* align.c: adds to the pulls that steering has just set. */
void soup_align(World *world, uint32_t threads);

/* arrange.c: sorts organisms and pellets into their grids. Call after any change. */
void soup_arrange(World *world);

/* arrivals.c */
int32_t soup_rarest_kind(const Bands *bands);
uint64_t soup_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                         Rng *rng);
void soup_settle(World *world);

/* food.c */
typedef struct {
    Point centre;
    float radius;
} Oasis;

uint32_t soup_oasis_count(const World *world);
Oasis soup_oasis(const World *world, uint32_t index);

Point soup_within(const World *world, Oasis disc, Rng *rng);
void soup_add_pellet(World *world, Point place);
void soup_rain_pellets(World *world);
void soup_drop_eaten_pellets(Pellets *pellets);
void pellets_visit(Pellets *pellets, Point world, Archive *archive);
void pellets_free(Pellets *pellets);

/* life.c */
void soup_add_founder(World *world, int32_t kind, Point place, Rng *rng);
void soup_breed(World *world, uint32_t parent);
void soup_bury(World *world, uint32_t index);

/* measure.c */
void soup_measure(const World *world, double *stats);
Bands soup_bands(const World *world);
Individual soup_individual(const World *world, uint32_t index);
void soup_inspect(const World *world, uint32_t index, Inspection *inspection);

/* draw.c */
void soup_draw(const World *world, const Scene *scene);
Legend soup_legend(const World *world);

/* events.c */
extern const struct Narration soup_narration;
