#include "settings.h"

Recipe settings_recipe(const Viewer *viewer) {
    Recipe recipe = world_recipe(viewer->world);
    for (uint32_t row = 0; row < recipe.kind->params.count; row++) {
        if (recipe.kind->params.rows[row].needs_new_world)
            recipe.params.at[row] = viewer->next_params.at[row];
    }
    return recipe;
}

Settings viewer_settings(const Viewer *viewer) {
    Settings settings = settings_of(viewer->world);
    settings.values[OF_WORLD] = settings_recipe(viewer).params;
    settings.tables[OF_DISPLAY] = display_table;
    settings.values[OF_DISPLAY] = viewer->display;
    return settings;
}

static bool fits_memory(const Viewer *viewer, Setting setting, Error *error) {
    Recipe recipe = settings_recipe(viewer);
    recipe.params.at[setting.row] = setting.value;
    return recipe_check_memory(&recipe, error);
}

bool settings_change(Viewer *viewer, Setting setting, Error *error) {
    const Settings before = viewer_settings(viewer);
    if (setting.value == before.values[setting.owner].at[setting.row])
        return true;
    if (setting.owner == OF_WORLD && !fits_memory(viewer, setting, error))
        return false;
    if (setting.owner == OF_DISPLAY) {
        viewer->display.at[setting.row] = setting.value;
        if (setting.row == DISPLAY_ZEN)
            viewer_resize(viewer, viewer->screen.columns, viewer->screen.rows);
    } else if (setting.param->needs_new_world) {
        viewer->next_params.at[setting.row] = setting.value;
        viewer_notify(viewer, ROLE_TEXT, "%s will be %s in the next world: :reset starts one",
                      label_title(setting.param->name).text,
                      param_show(setting.param, setting.value).text);
    } else {
        session_set(viewer->session, setting);
    }
    return true;
}
