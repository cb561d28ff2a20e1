#pragma once

#include "termarium/base/engine.h"
#include "termarium/world/instruments/abundance.h"
#include "termarium/world/instruments/ancestors.h"
#include "termarium/world/instruments/biometry.h"
#include "termarium/world/instruments/chronicle.h"
#include "termarium/world/instruments/designs.h"
#include "termarium/world/instruments/family.h"
#include "termarium/world/instruments/given_names.h"
#include "termarium/world/instruments/history.h"
#include "termarium/world/instruments/profiles.h"
#include "termarium/world/instruments/spreads.h"
#include "termarium/world/kind.h"

/* All that it takes to start a world. */
typedef struct {
    const WorldKind *kind;
    uint64_t seed;
    Extent size;
    Values params;
    Values view;  /* travels with the world, which never reads it */
    Label preset; /* where the values came from, for display */
} Recipe;

Recipe recipe_default(const WorldKind *kind, uint64_t seed);
/* Gives it an earlier release's defaults, where it still has this one's. */
void recipe_rewind(Recipe *recipe, Version version);
/* Call once its values are read: the first release listed a default that went by the area. */
void recipe_settle(Recipe *recipe, Version version);
/* Brings the defaults that depend on the world's size into line with it. */
void recipe_fit(Recipe *recipe);

/* To a multiple of its area, as far as its kind allows, with as much life in each part. */
void recipe_scale(Recipe *recipe, double area);
/* Refuses a world that this machine has too little memory for. */
bool recipe_check_memory(const Recipe *recipe, Error *error);

/* A random seed, short enough to remember. */
uint64_t seed_fresh(void);
bool seed_parse(const char *text, uint64_t *seed, Error *error);

typedef struct Story Story;

struct World {
    const WorldKind *kind;
    Engine engine;
    uint64_t seed;
    Extent size;
    Values params, view;
    Label preset;

    uint64_t tick;
    uint64_t commands;    /* how many have been applied */
    uint64_t dice;        /* the seed of its chance events: its own, until a `dice` command */
    uint64_t diced_after; /* how many commands came before the latest such, and it; or 0 */
    void *state;

    uint64_t origin;         /* its hash at tick 0 */
    uint32_t founding_rules; /* the log replays only under these */
    Values founding;         /* its parameters at tick 0 */
    Buffer log;              /* a line a command: its tick, then its text */
    /* The instruments. They watch the world and never steer it. */
    History history;
    Lineage lineage;
    Abundance abundance;
    Ancestors ancestors;
    Profiles profiles;
    Spreads spreads;
    Biometry biometry;
    Deaths deaths;
    Family family;
    GivenNames given_names;
    Designs designs;
    Chronicle chronicle;
    Story *story;
};

World *world_create(const Recipe *recipe, Engine engine);
void world_destroy(World *world);
/* The recipe for a world like this one is now. */
Recipe world_recipe(const World *world);
void world_step(World *world);

static inline Point world_span(const World *world) {
    return (Point){(float)world->size.width, (float)world->size.height};
}

static inline float world_param(const World *world, uint32_t param) {
    return (float)world->params.at[param];
}

/* The area, as a multiple of the usual one. */
static inline float world_roominess(const World *world) {
    const Extent usual = world->kind->usual_size;
    return world_span(world).x * world_span(world).y / (float)(usual.width * usual.height);
}

static inline Point world_anywhere(const World *world, Rng *rng) {
    const float x = rng_unit(rng) * world_span(world).x;
    return (Point){x, rng_unit(rng) * world_span(world).y};
}

/* Randomness for this tick. `purpose` is the world's own numbering; `id` says for whom. */
Rng world_rng(const World *world, uint32_t purpose, uint64_t id);

typedef struct {
    double at[MAX_STATS];
} Stats;

Stats world_measure(const World *world);

/* Appends everything, as records, and returns the world's hash. */
uint64_t world_snapshot(World *world, Buffer *out);
World *world_restore(const uint8_t *bytes, size_t length, Catalogue catalogue, Engine engine,
                     Error *error);
World *world_copy(World *world, Error *error);
/* Of all that decides the future: not the view options, the log or the instruments. */
uint64_t world_hash(World *world);

/* How many individuals have ids and genomes: the population, or none. */
static inline uint32_t world_creatures(const World *world) {
    return world->kind->genomes != NULL ? world->kind->population(world) : 0;
}

/* None in a world without genomes. */
/* NULL for NO_LIVELIHOOD. */
static inline const Livelihood *world_livelihood(const World *world, uint32_t number) {
    const Livelihood *all = number != NO_LIVELIHOOD ? world->kind->species->livelihoods : NULL;
    return all != NULL && all[number].word != NULL ? &all[number] : NULL;
}

static inline Traits world_traits(const World *world) {
    return world->kind->genomes != NULL ? world->kind->genomes->traits(world) : (Traits){0};
}

static inline bool world_splits_species(const World *world) {
    return world->kind->species != NULL && world->kind->species->distance != NULL;
}

static inline bool world_walled(const World *world) {
    return world->kind->is_walled != NULL && world->kind->is_walled(world);
}

/* Shows all of it on a canvas of this size. */
static inline Camera world_camera(const World *world, Point canvas) {
    Camera camera = camera_fitted(world_span(world), canvas);
    camera.walled = world_walled(world);
    return camera;
}

/* Searches from `*index`, so that following one individual costs little. */
bool world_find(const World *world, uint64_t id, uint32_t *index);
/* Any 32 consecutive `ordinal`s give different names. */
Label name_invent(uint64_t ordinal, Rng *rng);
/* What anyone is called, living or dead, in a world that has no names of its own. */
Label world_name_of(const World *world, uint64_t id);
/* What a living individual is called, in any world with genomes. */
Label world_name_at(const World *world, uint32_t index);
/* These return NOBODY in an empty world. */
uint64_t world_nearest(const World *world, Point place);
typedef enum { FAME_OLDEST, FAME_PROLIFIC, FAME_PREDATOR, FAME_LATEST_GENERATION, FAME_COUNT } Fame;
/* Among one species, or all for NOBODY. Also NOBODY if none has any claim. */
uint64_t world_most_famous(const World *world, Fame fame, uint64_t species);
/* The next id up (+1) or down (-1), going round at the ends. */
uint64_t world_next(const World *world, uint64_t id, int32_t direction);
