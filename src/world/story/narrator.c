/* When each watcher looks. */
#include "story_private.h"

static void begin(World *world) {
    const Label count = label_count(world->kind->population(world));
    const char *who = world->kind->narration->who;
    if (world->story->began == 0)
        story_add(world, (News){MILESTONE_BEGINNING, .weight = WEIGHT_SLIGHT, .ago = 1},
                  "It begins with %s %s", count.text, who);
    else
        story_add(world, (News){MILESTONE_BEGINNING, .weight = WEIGHT_SLIGHT, .ago = 1},
                  "The story is kept from here on, with %s %s alive", count.text, who);
}

static void look(World *world, const double *stats) {
    if (world->kind->species != NULL)
        dynasties_watch(world);
    ways_watch(world);
    if (world->kind->narration->parts != NULL)
        parts_watch(world);
    if (world_splits_species(world)) {
        novelties_watch(world);
        habitats_watch(world);
    }
    trends_watch(world);
    world->kind->narration->look(world, stats);
    eras_watch(world, stats);
}

void story_observe(World *world) {
    if (world->kind->narration == NULL)
        return;
    if (world->kind->species != NULL && world->tick % CENSUS_INTERVAL == 0) {
        crashes_watch(world);
        dynasties_mourn(world);
    }
    if (world->tick == world->story->began + 1) {
        begin(world);
        look(world, world_measure(world).at);
    } else if (world->tick % LOOK_INTERVAL == 0) {
        /* Measuring is dear, and the history has just done it. */
        _Static_assert(LOOK_INTERVAL % HISTORY_INTERVAL == 0, "each look follows a sample");
        Stats stats = {{0}};
        for (uint32_t stat = 0; stat < world->kind->stat_count; stat++)
            stats.at[stat] = history_value(&world->history, world->history.count - 1, stat);
        look(world, stats.at);
    }
}
