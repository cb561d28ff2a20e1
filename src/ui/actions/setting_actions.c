/* Actions that retune the world or the display. */
#include "actions.h"
#include "settings.h"

#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/command.h"

static bool change_aloud(Viewer *viewer, Setting setting, Error *error) {
    if (!settings_change(viewer, setting, error))
        return false;
    if (!setting.param->needs_new_world)
        viewer_notify(viewer, ROLE_TEXT, "%s: %s", label_title(setting.param->name).text,
                      param_show(setting.param, setting.value).text);
    return true;
}

bool do_set(Viewer *viewer, const char *argument, Error *error) {
    const Settings settings = viewer_settings(viewer);
    Setting setting;
    return settings_read_set(&settings, argument, &setting, error) &&
           change_aloud(viewer, setting, error);
}

bool do_toggle(Viewer *viewer, const char *argument, Error *error) {
    const Settings settings = viewer_settings(viewer);
    Setting setting;
    return settings_read_toggle(&settings, argument, &setting, error) &&
           change_aloud(viewer, setting, error);
}

bool do_preset(Viewer *viewer, const char *argument, Error *error) {
    const World *world = viewer->world;
    Recipe recipe;
    Description description;
    if (!preset_for_world(world, viewer->config, argument, FIXED_RESET, &recipe, &description,
                          error) ||
        !recipe_check_memory(&recipe, error))
        return false;
    recipe.seed = seed_fresh();
    if (world_fixed_difference(world, &recipe) != NULL)
        return viewer_start(viewer, world_create(&recipe, world->engine), "the change of preset",
                            error);
    session_retune(viewer->session, &recipe);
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
