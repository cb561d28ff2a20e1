#pragma once

/* What `set` and `toggle` mean, to a flag, a script and the prompt alike. */

#include "termarium/world/world.h"

typedef enum { OF_WORLD, OF_VIEW, OF_DISPLAY, OWNER_COUNT } Owner;

/* All that can be set, numbered as one list. */
typedef struct {
    ParamTable tables[OWNER_COUNT];
    Values values[OWNER_COUNT];
} Settings;

typedef struct {
    Owner owner;
    uint32_t row;
    const Param *param;
    double value;
} Setting;

/* With nothing for the display. */
Settings settings_of(const World *world);
Settings settings_of_recipe(const Recipe *recipe);
uint32_t settings_count(const Settings *settings);
Setting settings_at(const Settings *settings, uint32_t index);
/* Whether this world reads it. The rest are left out of lists, though a name still finds them. */
bool settings_lists(const Settings *settings, uint32_t index);
NameList settings_names(const Settings *settings);
bool settings_require(const Settings *settings, const char *name, Setting *setting, Error *error);

/* The two parts of what follows `set`. */
Label setting_name_in(const char *text);
const char *setting_value_in(const char *text);
/* Reads NAME VALUE, NAME=VALUE or NAME to VALUE, and gives the setting with that value. */
bool settings_read_set(const Settings *settings, const char *text, Setting *setting, Error *error);
/* Gives a switch or a choice with its next value, going round. */
bool settings_read_toggle(const Settings *settings, const char *name, Setting *setting,
                          Error *error);
/* For a view option or a live parameter. */
void world_take_setting(World *world, Setting setting);

void recipe_take_setting(Recipe *recipe, Setting setting);
/* Sets a parameter or view option by name. */
bool recipe_set(Recipe *recipe, const char *name, const char *value, Error *error);
