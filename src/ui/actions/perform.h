#pragma once

#include "ui/ui.h"

typedef bool ActionRun(Ui *ui, const char *argument, Error *error);

/* Runs an action, shows any error, and catches up with what it changed. */
void ui_perform(Ui *ui, ActionRun *run, const char *argument);
