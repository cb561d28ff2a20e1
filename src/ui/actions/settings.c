#include "settings.h"

#include "ui/state.h"

#include "termarium/world/command.h"

typedef enum { OF_WORLD, OF_VIEW, OF_DISPLAY } Owner;

typedef struct {
    Owner owner;
    uint32_t row;
    const Param *param;
} Place;

static Place place_of(const Viewer *viewer, uint32_t setting) {
    const ParamTable tables[] = {viewer->world->kind->params, viewer->world->kind->view,
                                 display_table};
    Owner owner = OF_WORLD;
    for (; owner < OF_DISPLAY && setting >= tables[owner].count; owner++)
        setting -= tables[owner].count;
    return (Place){owner, setting, &tables[owner].rows[setting]};
}

uint32_t settings_count(const Viewer *viewer) {
    return viewer->world->kind->params.count + viewer->world->kind->view.count +
           display_table.count;
}

const Param *settings_param(const Viewer *viewer, uint32_t setting) {
    return place_of(viewer, setting).param;
}

double settings_value(const Viewer *viewer, uint32_t setting) {
    const Place place = place_of(viewer, setting);
    const Values *values[] = {place.param->needs_new_world ? &viewer->next_params
                                                           : &viewer->world->params,
                              &viewer->world->view, &viewer->display};
    return values[place.owner]->at[place.row];
}

static bool fits_memory(const Viewer *viewer, uint32_t param, double value, Error *error) {
    Recipe recipe = settings_recipe(viewer);
    recipe.params.at[param] = value;
    return recipe_check_memory(&recipe, error);
}

void settings_change(Viewer *viewer, uint32_t setting, double value) {
    const Place place = place_of(viewer, setting);
    Error error;
    if (value == settings_value(viewer, setting))
        return;
    if (place.owner == OF_DISPLAY) {
        viewer->display.at[place.row] = value;
        if (place.row == DISPLAY_ZEN)
            viewer_resize(viewer, viewer->screen.columns, viewer->screen.rows);
    } else if (place.owner == OF_VIEW) {
        viewer->world->view.at[place.row] = value;
    } else if (!fits_memory(viewer, place.row, value, &error)) {
        viewer_notify(viewer, ROLE_WARNING, "%s", error.message);
    } else if (place.param->needs_new_world) {
        viewer->next_params.at[place.row] = value;
        viewer_notify(viewer, ROLE_TEXT, "%s will be %s in the next world: :reset starts one",
                      label_title(place.param->name).text, param_show(place.param, value).text);
    } else {
        world_give(viewer->world, place.row, value);
    }
}

void settings_cycle(Viewer *viewer, uint32_t setting) {
    const double value = settings_value(viewer, setting);
    settings_change(viewer, setting, value < settings_param(viewer, setting)->high ? value + 1 : 0);
}

Recipe settings_recipe(const Viewer *viewer) {
    Recipe recipe = world_recipe(viewer->world);
    for (uint32_t row = 0; row < recipe.kind->params.count; row++)
        recipe.params.at[row] = settings_value(viewer, row);
    return recipe;
}

NameList settings_names(const Viewer *viewer) {
    NameList names = {0};
    for (uint32_t setting = 0; setting < settings_count(viewer); setting++)
        name_list_add(&names, settings_param(viewer, setting)->name);
    return names;
}

bool settings_require(const Viewer *viewer, const char *name, uint32_t *setting, Error *error) {
    NameList names = settings_names(viewer);
    const bool known = names_require(name_list_names(&names), "parameter", name, setting, error);
    name_list_free(&names);
    return known;
}
