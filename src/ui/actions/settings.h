#pragma once

/* The world's parameters, its view options and the display's, as one list. */

#include "termarium/ui/viewer.h"

uint32_t settings_count(const Viewer *viewer);
const Param *settings_param(const Viewer *viewer, uint32_t setting);
/* For a parameter that needs a new world, this is the value that one would get. */
double settings_value(const Viewer *viewer, uint32_t setting);
void settings_change(Viewer *viewer, uint32_t setting, double value);
/* To its next word, going round. */
void settings_cycle(Viewer *viewer, uint32_t setting);
/* For a new world with these settings. */
Recipe settings_recipe(const Viewer *viewer);
NameList settings_names(const Viewer *viewer);
bool settings_require(const Viewer *viewer, const char *name, uint32_t *setting, Error *error);
