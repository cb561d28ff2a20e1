#include "world_private.h"

#include "world/story/story_private.h"

#include <stdlib.h>

World *world_allocate(const Recipe *recipe, Engine engine) {
    const WorldKind *kind = recipe->kind;
    World *world = memory_zeroed(1, sizeof *world);
    *world = (World){.kind = kind,
                     .engine = engine,
                     .seed = recipe->seed,
                     .dice = recipe->seed,
                     .size = recipe->size,
                     .params = recipe->params,
                     .view = recipe->view,
                     .preset = recipe->preset,
                     .state = memory_zeroed(1, kind->state_size),
                     .founding_rules = kind->rules_version,
                     .story = story_create(),
                     .history = history_create(NAMES(kind->stats, kind->stat_count))};
    return world;
}

void world_fit_params(World *world) {
    Recipe recipe = {.kind = world->kind, .size = world->size, .params = world->params};
    recipe_fit(&recipe);
    for (uint32_t row = 0; row < world->kind->params.count; row++)
        param_give(&world->params, row, recipe.params.at[row]);
    world->founding = world->params;
}

static void observe(World *world) {
    const bool evolves = world->kind->genomes != NULL;
    if (evolves && world->tick % CENSUS_INTERVAL == 0) {
        deaths_age(&world->deaths, world->tick);
        lineage_census(world);
        fates_watch(world);
        abundance_add(&world->abundance, world->tick, &world->lineage);
        chronicle_watch_population(world);
    }
    if (evolves && world->tick % ANCESTOR_INTERVAL == 0)
        ancestors_sample(world);
    if (world->kind->species != NULL && world->tick % PROFILE_INTERVAL == 0)
        profiles_update(world);
    if (world->kind->species != NULL && world->tick % SPREAD_INTERVAL == 0)
        spreads_sample(world);
    if (world->kind->species != NULL && world->tick % BIOMETRY_INTERVAL == 0)
        biometry_sample(world);
    if (world->tick % HISTORY_INTERVAL == 0)
        history_add(&world->history, world->tick, world_measure(world).at);
}

World *world_create(const Recipe *recipe, Engine engine) {
    World *world = world_allocate(recipe, engine);
    world_fit_params(world);
    /* Even an empty list has an address, so that loops may add zero to it. */
    world->lineage.species = memory_zeroed(0, sizeof(Species));
    world->kind->found(world);
    world->origin = world_hash(world);
    observe(world);
    return world;
}

void world_destroy(World *world) {
    if (world == NULL)
        return;
    world->kind->destroy(world);
    free(world->state);
    buffer_free(&world->log);
    history_free(&world->history);
    lineage_free(&world->lineage);
    deaths_free(&world->deaths);
    ancestors_free(&world->ancestors);
    profiles_free(&world->profiles);
    spreads_free(&world->spreads);
    biometry_free(&world->biometry);
    free(world->story);
    free(world);
}

Recipe world_recipe(const World *world) {
    return (Recipe){world->kind,   world->seed, world->size,
                    world->params, world->view, world->preset};
}

void world_step(World *world) {
    world->tick++;
    world->kind->step(world);
    family_pass_on(world);
    observe(world);
    story_observe(world);
}

Rng world_rng(const World *world, uint32_t purpose, uint64_t id) {
    return rng_fork(rng_fork(rng_fork((Rng){world->dice}, world->tick), purpose), id);
}

Stats world_measure(const World *world) {
    Stats stats = {{0}};
    world->kind->measure(world, stats.at);
    return stats;
}
