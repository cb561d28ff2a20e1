/* Actions that retune the world or the display. */
#include "actions.h"

#include "settings.h"

#include "termarium/store/settings/presets.h"
#include "termarium/store/settings/themes.h"
#include "termarium/world/command.h"

static bool change_aloud(Ui *ui, Setting setting, Error *error) {
    const Recipe recipe = settings_recipe(ui);
    const ParamTable table = recipe.kind->params;
    if (setting.owner == OF_WORLD && param_blocker(table, &recipe.params, setting.row) != NULL)
        return preset_refuse_idle(recipe.kind, &recipe.params, setting.row, error);
    if (!settings_change(ui, setting, error))
        return false;
    if (!setting.param->needs_new_world)
        ui_notify(ui, ROLE_TEXT, "%s: %s", label_title(setting.param->name).text,
                  param_show(setting.param, setting.value).text);
    return true;
}

bool do_set(Ui *ui, const char *argument, Error *error) {
    const Settings settings = ui_settings(ui);
    Setting setting;
    return settings_read_set(&settings, argument, &setting, error) &&
           change_aloud(ui, setting, error);
}

bool do_toggle(Ui *ui, const char *argument, Error *error) {
    const Settings settings = ui_settings(ui);
    Setting setting;
    return settings_read_toggle(&settings, argument, &setting, error) &&
           change_aloud(ui, setting, error);
}

bool do_preset(Ui *ui, const char *argument, Error *error) {
    const World *world = session_world(ui->session);
    Recipe recipe;
    Description description;
    if (!preset_for_world(world, ui->config, argument, FIXED_RESET, &recipe, &description, error) ||
        !recipe_check_memory(&recipe, error))
        return false;
    recipe.seed = seed_fresh();
    if (world_fixed_difference(world, &recipe) != NULL)
        return ui_start(ui, world_create(&recipe, world->engine), "the change of preset", error);
    session_retune(ui->session, &recipe);
    ui_notify(ui, ROLE_TEXT, "%s: %s", recipe.preset.text, description.text);
    return true;
}

bool do_save_preset(Ui *ui, const char *argument, Error *error) {
    const Recipe recipe = settings_recipe(ui);
    const FilePath path = preset_own_path(recipe.kind, argument);
    if (file_exists(path.text) && !ui_insists(ui, argument))
        return error_fail(error, "You already have a preset '%s'; do this again to replace it",
                          argument);
    if (!preset_save(argument, &recipe, error))
        return false;
    ui_notify(ui, ROLE_TEXT, "These settings are now the preset '%s', in %s", argument, path.text);
    return true;
}

bool do_theme(Ui *ui, const char *argument, Error *error) {
    ui_forget_wakes(ui);
    return theme_load(argument, &ui->theme, error);
}
