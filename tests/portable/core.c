/*
 * The simulation and its saves alone, for other processors and C libraries:
 *   core found WORLD PRESET TICKS OUT.save      core resume IN.save - TICKS OUT.save
 * It prints the hash at the end.
 */
#include "cli/cli.h"

#include "termarium/store/settings/presets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEED = 2718 };

static World *found(const char *name, const char *preset, Error *error) {
    const WorldKind *kind = catalogue_require(catalogue, name, error);
    if (kind == NULL)
        return NULL;
    Recipe recipe = recipe_default(kind, SEED);
    return preset_apply(preset, &recipe, NULL, error) ? world_create(&recipe, engine_best()) : NULL;
}

int main(int argc, char **argv) {
    Error error = {ERROR_USAGE, "wrong usage"};
    uint64_t ticks = 0;
    World *world = NULL;
    if (argc == 6 && text_to_u64(argv[4], &ticks))
        world = strcmp(argv[1], "found") == 0
                    ? found(argv[2], argv[3], &error)
                    : save_read(argv[2], catalogue, engine_best(), &error);
    for (; world != NULL && ticks > 0; ticks--)
        world_step(world);
    const bool saved = world != NULL && save_world(argv[5], world, &error);
    if (saved)
        printf("%016" PRIx64, world_hash(world));
    else
        fprintf(stderr, "%s\n", error.message);
    world_destroy(world);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
