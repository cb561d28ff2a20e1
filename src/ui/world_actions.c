#include "actions.h"
#include "settings.h"
#include "state.h"

#include "termarium/store/presets.h"
#include "termarium/store/save.h"
#include "termarium/store/themes.h"
#include "termarium/world/command.h"

#include <inttypes.h>
#include <string.h>

static void announce_setting(Viewer *viewer, uint32_t setting) {
    const Param *param = settings_param(viewer, setting);
    if (!param->needs_new_world) {
        viewer_notify(viewer, ROLE_TEXT, "%s: %s", label_title(param->name).text,
                      param_show(param, settings_value(viewer, setting)).text);
    }
}

bool run_set(Viewer *viewer, const char *argument, Error *error) {
    /* NAME=VALUE works too, as it does after --set. */
    const size_t length = strcspn(argument, " =");
    const char *text = argument + length + strspn(argument + length, " =");
    uint32_t setting = 0;
    double value = 0;
    if (!settings_require(viewer, label_format("%.*s", (int)length, argument).text, &setting,
                          error) ||
        !param_parse(settings_param(viewer, setting), text, &value, error))
        return false;
    settings_change(viewer, setting, value);
    announce_setting(viewer, setting);
    return true;
}

bool run_toggle(Viewer *viewer, const char *argument, Error *error) {
    uint32_t setting = 0;
    if (!settings_require(viewer, argument, &setting, error))
        return false;
    const Param *param = settings_param(viewer, setting);
    if (param->type != PARAM_SWITCH && param->type != PARAM_CHOICE)
        return error_usage(error, "%s is not a switch; it takes %s", param->name,
                           param_range(param).text);
    const double value = settings_value(viewer, setting);
    settings_change(viewer, setting, value < param->high ? value + 1 : 0);
    announce_setting(viewer, setting);
    return true;
}

static void start_world(Viewer *viewer, const Recipe *recipe) {
    viewer_adopt(viewer, world_create(recipe, viewer->world->engine));
    viewer_notify(viewer, ROLE_TEXT, "A new %s, from seed %" PRIu64, recipe->kind->name,
                  recipe->seed);
}

bool run_preset(Viewer *viewer, const char *argument, Error *error) {
    World *world = viewer->world;
    Recipe recipe = recipe_default(world->kind, seed_fresh());
    Description description;
    recipe.size = world->size;
    if (!preset_apply(argument, &recipe, &description, error))
        return false;
    if (world_fixed_difference(world, &recipe) != NULL) {
        start_world(viewer, &recipe);
        return true;
    }
    world_retune(world, &recipe);
    viewer_notify(viewer, ROLE_TEXT, "%s: %s", recipe.preset.text, description.text);
    return true;
}

bool run_theme(Viewer *viewer, const char *argument, Error *error) {
    wakes_free(&viewer->wakes);
    return theme_load(argument, &viewer->theme, error);
}

bool run_world(Viewer *viewer, const char *argument, Error *error) {
    const WorldKind *kind = catalogue_require(viewer->catalogue, argument, error);
    if (kind == NULL)
        return false;
    const Recipe recipe = recipe_default(kind, seed_fresh());
    start_world(viewer, &recipe);
    return true;
}

bool run_reset(Viewer *viewer, const char *argument, Error *error) {
    Recipe recipe = world_recipe(viewer->world);
    recipe.seed = seed_fresh();
    if (*argument != '\0' && !seed_parse(argument, &recipe.seed, error))
        return false;
    for (uint32_t row = 0; row < recipe.kind->params.count; row++)
        recipe.params.at[row] = settings_value(viewer, row);
    start_world(viewer, &recipe);
    return true;
}

bool run_save(Viewer *viewer, const char *argument, Error *error) {
    World *world = viewer->world;
    const FilePath path = path_typed(argument);
    if (!save_check_replaceable(path.text, world, world->tick, error) ||
        !save_world(path.text, world, error))
        return false;
    viewer_notify(viewer, ROLE_TEXT, "Saved to %s", path.text);
    return true;
}

bool run_load(Viewer *viewer, const char *argument, Error *error) {
    World *world =
        save_read(path_typed(argument).text, viewer->catalogue, viewer->world->engine, error);
    if (world == NULL)
        return false;
    viewer_adopt(viewer, world);
    viewer_notify(viewer, ROLE_TEXT, "Loaded %s at tick %s", argument,
                  label_count(world->tick).text);
    return true;
}

NameList complete_setting(const Viewer *viewer, const char *argument, const char *word) {
    (void)word;
    if (*argument == '\0')
        return settings_names(viewer);
    NameList values = {0};
    uint32_t setting = 0;
    Error unused;
    if (settings_require(viewer, text_next_word(&argument).text, &setting, &unused)) {
        const Param *param = settings_param(viewer, setting);
        const bool worded = param->type == PARAM_SWITCH || param->type == PARAM_CHOICE;
        for (uint32_t value = 0; worded && value <= param->high; value++)
            name_list_add(&values, param_spell(param, value).text);
    }
    return values;
}

NameList complete_path(const Viewer *viewer, const char *argument, const char *word) {
    (void)viewer;
    (void)argument;
    const char *slash = strrchr(word, '/');
    const FilePath folder = path_format("%.*s", slash != NULL ? (int)(slash + 1 - word) : 0, word);
    NameList entries = {0};
    NameList paths = {0};
    folder_list(slash != NULL ? path_typed(folder.text).text : ".", "", &entries);
    name_list_sort(&entries);
    for (uint32_t index = 0; index < entries.count; index++) {
        const FilePath inside = path_format("%s%s/", folder.text, entries.items[index]);
        const bool is_folder = file_exists(path_typed(inside.text).text);
        name_list_add(&paths,
                      path_format("%.*s", (int)strlen(inside.text) - !is_folder, inside.text).text);
    }
    name_list_free(&entries);
    return paths;
}

NameList complete_preset(const Viewer *viewer, const char *argument, const char *word) {
    return strchr(word, '/') ? complete_path(viewer, argument, word)
                             : preset_names(viewer->world->kind);
}

NameList complete_theme(const Viewer *viewer, const char *argument, const char *word) {
    return strchr(word, '/') ? complete_path(viewer, argument, word) : theme_names();
}

NameList complete_world(const Viewer *viewer, const char *argument, const char *word) {
    (void)argument;
    (void)word;
    return catalogue_names(viewer->catalogue);
}
