#pragma once

#include "ui/ui.h"

/* The world's and the display's. One that needs a new world has the value that one would get. */
Settings ui_settings(const Ui *ui);
/* False if the machine has too little memory for it. */
bool settings_change(Ui *ui, Setting setting, Error *error);
/* For a new world with these settings. */
Recipe settings_recipe(const Ui *ui);
