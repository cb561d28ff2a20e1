#include "cli.h"

#include "termarium/store/presets.h"
#include "termarium/store/save.h"
#include "termarium/store/themes.h"
#include "termarium/world/command.h"

#include <string.h>

const WorldKind *launch_kind(const Options *options, Error *error) {
    return options->word_count > 0 ? catalogue_require(catalogue, options->words[0], error)
                                   : catalogue.kinds[0];
}

bool launch_engine(const Options *options, Engine *engine, Error *error) {
    *engine = engine_best();
    uint64_t threads = engine->threads;
    uint32_t isa = engine->isa;
    if (!option_integer(options, OPT_THREADS, 1, ENGINE_MAX_THREADS, &threads, error))
        return false;
    if (option_given(options, OPT_ISA) && !names_require(NAMES_OF(isa_names), "instruction set",
                                                         options->value[OPT_ISA], &isa, error))
        return false;
    if (!isa_available((Isa)isa))
        return error_usage(error, "this processor has no %s; its best is %s", isa_names[isa],
                           isa_names[engine->isa]);
    *engine = (Engine){(Isa)isa, (uint32_t)threads};
    return true;
}

bool launch_theme(const Options *options, Theme *theme, Error *error) {
    return theme_load(option_given(options, OPT_THEME) ? options->value[OPT_THEME] : DEFAULT_THEME,
                      theme, error);
}

/* The preset first, then the flags, which beat it. */
static bool apply_options(const Options *options, Recipe *recipe, Error *error) {
    const char *const *value = options->value;
    if ((value[OPT_PRESET] && !preset_apply(value[OPT_PRESET], recipe, NULL, error)) ||
        (value[OPT_SIZE] && !size_parse(recipe->kind, value[OPT_SIZE], &recipe->size, error)) ||
        (value[OPT_SEED] && !seed_parse(value[OPT_SEED], &recipe->seed, error)))
        return false;
    for (uint32_t index = 0; index < options->set_count; index++) {
        const char *text = options->sets[index];
        const char *equals = strchr(text, '=');
        if (equals == NULL)
            return error_usage(error, "--set takes KEY=VALUE, not '%.60s'", text);
        if (!recipe_set(recipe, label_format("%.*s", (int)(equals - text), text).text, equals + 1,
                        error))
            return false;
    }
    return true;
}

static bool retune(const Options *options, World *world, Error *error) {
    const WorldKind *kind = launch_kind(options, error);
    Recipe recipe = world_recipe(world);
    if (kind == NULL || !apply_options(options, &recipe, error))
        return false;
    if (options->word_count > 0 && kind != world->kind)
        return error_usage(error, "%s holds a %s, not a %s", options->value[OPT_LOAD],
                           world->kind->name, kind->name);
    const char *fixed = world_fixed_difference(world, &recipe);
    if (fixed != NULL || recipe.seed != world->seed)
        return error_usage(error, "a loaded world's %s cannot be changed",
                           fixed != NULL ? fixed : "seed");
    world_retune(world, &recipe);
    return true;
}

World *launch_world(const Options *options, Error *error) {
    Engine engine;
    if (!launch_engine(options, &engine, error))
        return NULL;
    if (option_given(options, OPT_LOAD)) {
        World *world = save_read(options->value[OPT_LOAD], catalogue, engine, error);
        if (world == NULL || retune(options, world, error))
            return world;
        world_destroy(world);
        return NULL;
    }
    const WorldKind *kind = launch_kind(options, error);
    if (kind == NULL)
        return NULL;
    Recipe recipe = recipe_default(kind, seed_fresh());
    return apply_options(options, &recipe, error) ? world_create(&recipe, engine) : NULL;
}
