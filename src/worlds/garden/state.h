#pragma once

/* All that a garden holds. Every folder here may use this. */

#include "worlds/garden/creature/creatures.h"
#include "worlds/garden/creature/shuffle.h"
#include "worlds/garden/creature/silence.h"
#include "worlds/garden/water/climate.h"

#include "termarium/world/world.h"

#define CELL_SIZE 5
/* Neighbours are noticed this many antenna lengths away. */
#define NOTICE_IN_REACHES 1.6f
/* A body with organs heeds no peer beyond this, however long its antennae. */
#define FURTHEST_PEER 72.0f
/* A cell with more nutrient than this is in a bloom. */
#define BLOOM_THRESHOLD 0.1f

typedef enum {
    PURPOSE_WATER,
    PURPOSE_FOUNDING,
    PURPOSE_BIRTH,
    PURPOSE_RESEED,
    PURPOSE_AGEING,
    PURPOSE_ASSAY,
    PURPOSE_CLIMATE,
    PURPOSE_STRIKE,
    PURPOSE_DEAL,
    PURPOSE_GRIP,
    PURPOSE_LOT
} Purpose;

/* See rules/rule.h. */
typedef struct Fauna Fauna;
typedef struct Rule Rule;

typedef struct {
    const Fauna *fauna;
    const Rule *rules[RULE_COUNT + 2]; /* the fauna's own, the optional ones in force, and NULL */
    Water water;
    /* These have no cells in a garden that lacks them. */
    Water weed;
    Field traces[RULE_COUNT];   /* what creatures leave in the water, under each rule */
    Field alarms[WEAPON_COUNT]; /* left by the use of each, on a coarse grid */
    Field pools;
    Field terrain; /* of habitats */
    Climate climate;
    Genes genes;
    BrainShape shape;
    Sense first_sense[RULE_COUNT]; /* of those that each rule adds */
    Creatures creatures;
    Silences silences;
    uint64_t last_id, births, deaths, reseeds, cap_refusals;
    uint64_t settled_at; /* the tick by which an upgraded garden bears the full costs; or 0 */
    Grid grid, crowd_grid;
    Shuffle shuffle;
} Garden;

/* It is const if the world is. */
#define garden_of(world)                                                                           \
    _Generic((world), const World *: (const Garden *)(world)->state, default: (Garden *)(world)->state)

static inline bool garden_switch(const World *world, GardenParam param) {
    return world->params.at[param] != 0;
}

static inline bool garden_has_room(const World *world) {
    return garden_of(world)->creatures.count < world->params.at[P_POPULATION_CAP];
}

static inline int32_t garden_cells_along(uint32_t side) {
    return (int32_t)(side / CELL_SIZE);
}

static inline Field garden_clear_field(const Garden *garden) {
    return field_create(garden->water.nutrient.width, garden->water.nutrient.height, 0);
}

static inline uint32_t garden_cell_of(const World *world, const Field *field, Point place) {
    const Point span = world_span(world);
    const int32_t x =
        min_i32((int32_t)(place.x * ((float)field->width / span.x)), field->width - 1);
    const int32_t y =
        min_i32((int32_t)(place.y * ((float)field->height / span.y)), field->height - 1);
    return (uint32_t)(y * field->width + x);
}

static inline uint32_t garden_cell(const World *world, Point place) {
    return garden_cell_of(world, &garden_of(world)->water.nutrient, place);
}

typedef struct {
    float distance;
    Point way; /* of length 1 */
} Bearing;

static inline Bearing garden_sighting(const World *world, uint32_t from, uint32_t to) {
    const Creatures *all = &garden_of(world)->creatures;
    const float dx = ring_offset(all->x[from], all->x[to], world_span(world).x);
    const float dy = ring_offset(all->y[from], all->y[to], world_span(world).y);
    const float distance = max_f(sqrtf(dx * dx + dy * dy), 1e-3f);
    return (Bearing){distance, {dx / distance, dy / distance}};
}

/* What it last sensed; 0 for a core sense that it lacks. */
static inline float garden_sense(const Garden *garden, uint32_t index, Sense sense) {
    return brain_has_sense(&garden->shape, sense)
               ? creature_signal(&garden->creatures, index, sense)
               : 0;
}
