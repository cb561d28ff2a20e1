#include "termarium/world/settings.h"

#include "termarium/world/command.h"

#include <string.h>

Settings settings_of_recipe(const Recipe *recipe) {
    return (Settings){{recipe->kind->params, recipe->kind->view}, {recipe->params, recipe->view}};
}

Settings settings_of(const World *world) {
    return (Settings){{world->kind->params, world->kind->view}, {world->params, world->view}};
}

uint32_t settings_count(const Settings *settings) {
    uint32_t count = 0;
    for (Owner owner = 0; owner < OWNER_COUNT; owner++)
        count += settings->tables[owner].count;
    return count;
}

Setting settings_at(const Settings *settings, uint32_t index) {
    Owner owner = OF_WORLD;
    for (; owner < OF_DISPLAY && index >= settings->tables[owner].count; owner++)
        index -= settings->tables[owner].count;
    return (Setting){owner, index, &settings->tables[owner].rows[index],
                     settings->values[owner].at[index]};
}

bool settings_lists(const Settings *settings, uint32_t index) {
    const Setting setting = settings_at(settings, index);
    return param_is_listed(settings->tables[setting.owner], &settings->values[setting.owner],
                           setting.row);
}

NameList settings_names(const Settings *settings) {
    NameList names = {0};
    for (uint32_t index = 0; index < settings_count(settings); index++) {
        if (settings_lists(settings, index))
            name_list_add(&names, settings_at(settings, index).param->name);
    }
    return names;
}

bool settings_require(const Settings *settings, const char *name, Setting *setting, Error *error) {
    NameList names = {0};
    for (uint32_t index = 0; index < settings_count(settings); index++)
        name_list_add(&names, settings_at(settings, index).param->name);
    uint32_t index = 0;
    const bool known = names_require(name_list_names(&names), "parameter", name, &index, error);
    name_list_free(&names);
    if (param_retired(settings->tables[OF_WORLD], name) != NULL)
        error_usage(error, "%s is a parameter no longer, and can be left out", name);
    *setting = settings_at(settings, known ? index : 0);
    return known;
}

Label setting_name_in(const char *text) {
    return label_format("%.*s", (int)strcspn(text, " \t="), text);
}

const char *setting_value_in(const char *text) {
    const char *value = text + strcspn(text, " \t=");
    value += strspn(value, " \t=");
    return strncmp(value, "to ", 3) == 0 ? text_skip_spaces(value + 3) : value;
}

bool settings_read_set(const Settings *settings, const char *text, Setting *setting, Error *error) {
    return settings_require(settings, setting_name_in(text).text, setting, error) &&
           param_parse(setting->param, setting_value_in(text), &setting->value, error);
}

bool settings_read_toggle(const Settings *settings, const char *name, Setting *setting,
                          Error *error) {
    if (!settings_require(settings, name, setting, error))
        return false;
    const Param *param = setting->param;
    setting->value = setting->value < param->high ? setting->value + 1 : 0;
    return param_is_worded(param) || error_usage(error, "%s is not a switch; use set, with %s",
                                                 param->name, param_range(param).text);
}

void world_take_setting(World *world, Setting setting) {
    const Command command = command_set(setting.row, setting.value);
    if (setting.owner == OF_VIEW)
        world->view.at[setting.row] = setting.value;
    else
        command_apply(world, &command);
}

void recipe_take_setting(Recipe *recipe, Setting setting) {
    param_give(setting.owner == OF_VIEW ? &recipe->view : &recipe->params, setting.row,
               setting.value);
}

bool recipe_set(Recipe *recipe, const char *name, const char *value, Error *error) {
    const Settings settings = settings_of_recipe(recipe);
    Setting setting;
    if (!settings_require(&settings, name, &setting, error) ||
        !param_parse(setting.param, value, &setting.value, error))
        return false;
    recipe_take_setting(recipe, setting);
    return true;
}
