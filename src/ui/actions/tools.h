#pragma once

#include "ui/ui.h"

bool tool_run(Ui *ui, const Tool *tool, const char *argument, Error *error);
/* Uses the tool in hand, or else selects whoever is nearest. */
bool crosshair_use(Ui *ui, Error *error);
