#include "settings.h"

Recipe settings_recipe(const Ui *ui) {
    Recipe recipe = world_recipe(session_world(ui->session));
    for (uint32_t row = 0; row < recipe.kind->params.count; row++) {
        if (recipe.kind->params.rows[row].needs_new_world)
            recipe.params.at[row] = ui->next_params.at[row];
    }
    return recipe;
}

Settings ui_settings(const Ui *ui) {
    Settings settings = settings_of(session_world(ui->session));
    settings.values[OF_WORLD] = settings_recipe(ui).params;
    settings.tables[OF_DISPLAY] = display_table;
    settings.values[OF_DISPLAY] = ui->display;
    return settings;
}

static bool fits_memory(const Ui *ui, Setting setting, Error *error) {
    Recipe recipe = settings_recipe(ui);
    recipe.params.at[setting.row] = setting.value;
    return recipe_check_memory(&recipe, error);
}

bool settings_change(Ui *ui, Setting setting, Error *error) {
    const Settings before = ui_settings(ui);
    if (setting.owner == OF_DISPLAY)
        ui->chosen.display[setting.row] = true;
    if (setting.value == before.values[setting.owner].at[setting.row])
        return true;
    if (setting.owner == OF_WORLD && !fits_memory(ui, setting, error))
        return false;
    if (setting.owner == OF_DISPLAY) {
        ui->display.at[setting.row] = setting.value;
        if (setting.row == DISPLAY_ZEN)
            ui_lay_out(ui);
    } else if (setting.param->needs_new_world) {
        ui->next_params.at[setting.row] = setting.value;
        ui_notify(ui, ROLE_TEXT, "%s will be %s in the next world: :reset starts one",
                  label_title(setting.param->name).text,
                  param_show(setting.param, setting.value).text);
    } else {
        session_set(ui->session, setting, ui->now);
    }
    return true;
}
