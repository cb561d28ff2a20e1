#pragma once

#include "ui/state.h"

/* The world's and the display's. One that needs a new world has the value that one would get. */
Settings viewer_settings(const Viewer *viewer);
/* False if the machine has too little memory for it. */
bool settings_change(Viewer *viewer, Setting setting, Error *error);
/* For a new world with these settings. */
Recipe settings_recipe(const Viewer *viewer);
