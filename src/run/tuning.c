#include "termarium/run/tuning.h"

#include "termarium/store/saves/zoo.h"

bool preset_for_world(const World *world, const Config *config, const char *name, FixedParams fixed,
                      Recipe *recipe, Description *description, Error *error) {
    const WorldKind *kind = world->kind;
    *recipe = config != NULL ? config_recipe(config, kind, world->seed)
                             : recipe_default(kind, world->seed);
    recipe->size = world->size;
    for (uint32_t row = 0; fixed == FIXED_KEPT && row < kind->params.count; row++) {
        if (kind->params.rows[row].needs_new_world)
            param_give(&recipe->params, row, world->params.at[row]);
    }
    const bool applied = preset_apply(name, recipe, description, error);
    recipe_fit(recipe);
    return applied;
}

bool world_release_named(World *world, const char *name, Release release, Sentence *report,
                         Error *error) {
    Specimens specimens = {0};
    const bool released =
        creatures_fetch(name, (Catalogue){&world->kind, 1}, &specimens, error) &&
        world_release(world, &specimens, release, report->text, sizeof report->text, error);
    specimens_free(&specimens);
    return released;
}
