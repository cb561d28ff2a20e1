#include "reader_tools.h"

#include "cli/cli.h"
#include "termarium/world/settings.h"

#include <stdlib.h>

const Engine plain_engine = {ISA_BASELINE, 1};

World *small_world(const char *kind, uint32_t side, const char *const settings[4]) {
    Error error;
    Recipe recipe = recipe_default(catalogue_require(catalogue, kind, &error), 1);
    recipe.size = (Extent){side, side};
    if (!recipe_set(&recipe, settings[0], settings[1], &error) ||
        !recipe_set(&recipe, settings[2], settings[3], &error))
        abort();
    return world_create(&recipe, plain_engine);
}

World *tiny_world(void) {
    return small_world("garden", 160, (const char *[]){"founders", "12", "warm_up", "0"});
}

bool exercise(World *world) {
    if (world == NULL)
        return false;
    for (uint32_t tick = 0; tick < 3; tick++)
        world_step(world);
    uint32_t rows = 0;
    free(lineage_tree(&world->lineage, &rows));
    world_hash(world);
    world_destroy(world);
    return true;
}

const char *written(const Buffer *bytes, const char *path) {
    /* Emptying a file makes some disks write it out first. */
    remove(path);
    FILE *file = fopen(path, "wb");
    if (file == NULL || fwrite(buffer_text(bytes), 1, bytes->length, file) != bytes->length ||
        fclose(file) != 0)
        abort();
    return path;
}
