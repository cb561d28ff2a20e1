/* Actions that retune the world or the display. */
#include "actions.h"
#include "settings.h"

#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/command.h"

#include <string.h>

static void announce_setting(Viewer *viewer, uint32_t setting) {
    const Param *param = settings_param(viewer, setting);
    if (!param->needs_new_world)
        viewer_notify(viewer, ROLE_TEXT, "%s: %s", label_title(param->name).text,
                      param_show(param, settings_value(viewer, setting)).text);
}

bool do_set(Viewer *viewer, const char *argument, Error *error) {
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
    if (settings_value(viewer, setting) == value)
        announce_setting(viewer, setting);
    return true;
}

bool do_toggle(Viewer *viewer, const char *argument, Error *error) {
    uint32_t setting = 0;
    if (!settings_require(viewer, argument, &setting, error))
        return false;
    const Param *param = settings_param(viewer, setting);
    if (!param_is_worded(param))
        return error_usage(error, "%s is not a switch; it takes %s", param->name,
                           param_range(param).text);
    settings_cycle(viewer, setting);
    announce_setting(viewer, setting);
    return true;
}

bool do_preset(Viewer *viewer, const char *argument, Error *error) {
    World *world = viewer->world;
    Recipe recipe = config_recipe(viewer->config, world->kind, seed_fresh());
    Description description;
    recipe.size = world->size;
    if (!preset_apply(argument, &recipe, &description, error) ||
        !recipe_check_memory(&recipe, error))
        return false;
    if (world_fixed_difference(world, &recipe) != NULL)
        return viewer_start(viewer, world_create(&recipe, world->engine), "the change of preset",
                            error);
    session_mark(viewer->session, "the change of preset");
    world_retune(world, &recipe);
    viewer_notify(viewer, ROLE_TEXT, "%s: %s", recipe.preset.text, description.text);
    return true;
}

bool do_save_preset(Viewer *viewer, const char *argument, Error *error) {
    const Recipe recipe = settings_recipe(viewer);
    const FilePath path = preset_own_path(recipe.kind, argument);
    if (file_exists(path.text) && !viewer_insists(viewer, argument))
        return error_fail(error, "You already have a preset '%s'; do this again to replace it",
                          argument);
    if (!preset_save(argument, &recipe, error))
        return false;
    viewer_notify(viewer, ROLE_TEXT, "These settings are now the preset '%s', in %s", argument,
                  path.text);
    return true;
}

bool do_theme(Viewer *viewer, const char *argument, Error *error) {
    wakes_free(&viewer->wakes);
    return theme_load(argument, &viewer->theme, error);
}
