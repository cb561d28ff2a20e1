#pragma once

/* The tank is seen from the side, with y down. Depth runs from the front glass (0) to the back (1).
 */

#include "tables.h"
#include "worlds/aquarium/fish/anatomy.h"

#include "termarium/world/space/grid.h"
#include "termarium/world/world.h"

typedef enum {
    PURPOSE_FOUNDING,
    PURPOSE_STOCKING,
    PURPOSE_SWIMMING,
    PURPOSE_COURTING,
    PURPOSE_FEEDING
} Purpose;

enum { TICKS_PER_MINUTE = 3600, UNITS_PER_CENTIMETRE = 10 };

/* How a fish lies in the water. */
typedef struct {
    Point place;
    float facing, pitch;
    Pose pose;
} Glimpse;

/*
 * From afar a fish moves by less than a dot a frame. It is then drawn anew only on a beat of its
 * own, once it has gone a stride of about a cell, which leaves far fewer cells to send.
 */
enum { FISH_BEAT = 6, HOVERING_BEAT = 24, FISH_STRIDE = 11 };

typedef struct {
    uint64_t id;
    float x, y, depth;
    float vx, vy;
    float course;           /* the way it means to go: -1 or 1 */
    float facing;           /* from -1 to 1, passing through 0 as it turns round */
    float tail, fins;       /* in turns */
    float lure_x, lure_y;   /* food or a mate, while `lured` */
    uint32_t lured, kept;   /* 0 or 1 */
    uint32_t age, children; /* it ages only in wild mode */
    uint32_t fry;           /* ticks until it is full grown */
    uint32_t rest;          /* ticks until it will court again */
    uint64_t mate;
    uint64_t parent; /* if it was born in wild mode; only instruments read it */
    Glimpse seen;    /* at its last beat; it steers nothing and is not saved */
    Pedigree pedigree;
    Label tag; /* its id in a tank file */
} Fish;

/* In units a tick. */
static inline float fish_cruise(const Fish *fish) {
    return 0.27f * fish->pedigree.genes[G_SPEED];
}

static inline Glimpse fish_glimpse(const Fish *fish) {
    const float pitch = clamp_f(0.09f * fish->vy / (fabsf(fish->vx) + 0.25f), -0.08f, 0.08f);
    return (Glimpse){{fish->x, fish->y}, fish->facing, pitch, {fish->tail, fish->fins}};
}

typedef struct {
    float x, y, depth; /* of its foot */
    uint32_t kind;
    uint32_t look; /* seeds the details of its shape */
} Decoration;

typedef struct {
    float x, y;
    uint32_t age;
} Flake;

/* The schooling fish in one cell of the water, summed. */
typedef struct {
    float vx, vy, x, y, count;
} Shoal;

typedef struct {
    Fish *fish; /* by rising id */
    uint32_t count, capacity;
    Decoration decorations[MOST_DECORATIONS];
    uint32_t decoration_count;
    Flake flakes[MOST_FLAKES];
    uint32_t flake_count;
    uint64_t last_id, births, deaths, meals;
    uint32_t stocked, generation;

    /* Worked out afresh whenever they are used. */
    Shoal *shoals;
    Grid grid;
} Tank;

static inline Tank *tank_of(World *world) {
    return world->state;
}

static inline const Tank *tank_seen(const World *world) {
    return world->state;
}

#define SURFACE 10.0f
/* How far up the picture the floor reaches, from the front glass to the back. */
#define FLOOR_NEAR 8.0f
#define FLOOR_FAR 78.0f

static inline float floor_at(const World *world, float depth) {
    return world_span(world).y - lerp(FLOOR_NEAR, FLOOR_FAR, depth);
}

/* tank.c */
/* It arrives somewhere in the water, with a new name if it has none. NULL if the tank is full. */
Fish *tank_add_fish(World *world, const Pedigree *pedigree, Rng *rng);
void tank_add_wild_fish(World *world, uint32_t count, Rng *rng);
void tank_remove_fish(World *world, const Fish *fish);
Fish *tank_find_fish(const World *world, uint64_t id);
/* How large it looks, for its age, its depth and the crowd: 1 at the front of a roomy tank. */
float tank_fish_scale(const World *world, const Fish *fish);
void tank_visit(World *world, Archive *archive);

/* decorating.c */
/* On the floor, as near to a place as can be. */
Decoration decoration_standing(const World *world, DecorKind kind, Point place, uint32_t look);
/* What the place tool would put down. */
bool decoration_proposed(const World *world, const ToolUse *use, Decoration *decoration,
                         Error *error);
/* Its index, or the count if there are none. */
uint32_t decoration_nearest(const World *world, Point place);
void tank_decorate(World *world, Rng *rng);

/* breeding.c */
void breed_young(const World *world, const Fish *first, const Fish *second, Pedigree *young,
                 Rng *rng);
/* Takes "#ID" off the text. */
Fish *tank_require_fish(const World *world, const char **text, Error *error);
bool breed_preview(const World *world, uint32_t tool, const char *text, Pedigree *young,
                   Error *error);

/* swim.c, room.c, wild.c and tools.c */
void tank_step(World *world);
void tank_make_room(World *world);
void tank_live_wild(World *world);
/* Whether the years tell on it, unless it is kept. */
bool fish_ages(const World *world, const Fish *fish);
bool tank_drop_flake(World *world, Point place, Error *error);
bool tank_feed(World *world, Rng rng, Error *error);
void tank_run_feeder(World *world);
bool tank_use_tool(World *world, ToolUse use, Error *error);
void tank_reverse_tool(const World *world, ToolUse use, Buffer *line);

/* measure.c */
void tank_measure(const World *world, double *stats);
Individual tank_individual(const World *world, uint32_t index);
void tank_inspect(const World *world, uint32_t index, Inspection *inspection);
Label fish_describe(const float *genes);

/* draw.c */
void tank_draw(const World *world, const Scene *scene);
Legend tank_legend(const World *world);

/* events.c */
extern const struct Narration tank_narration;
