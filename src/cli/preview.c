#include "cli/launch/loading.h"
#include "cli/launch/row.h"

World *launch_preview(const Launch *launch) {
    const Options *options = launch->options;
    const char *name = options->value[OPT_NAME];
    Error unused;
    Recipe recipe;
    const bool described = launch_recipe(launch, seed_fresh(), &recipe, &unused);
    World *world = NULL;
    if (option_given(options, OPT_LOAD))
        world = loading_read(launch, row_start(options), false, &unused);
    else if (name != NULL && run_exists(name))
        world = save_read(run_save_path(name).text, catalogue, launch->engine, &unused);
    else if (described)
        world = launch_found(launch, &recipe, false, &unused);
    /* A script's own lines may name presets and genomes. */
    if (world != NULL)
        script_check(&launch->script, world, &(Error){0}, &unused);
    return world;
}
