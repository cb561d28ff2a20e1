#pragma once

#include "ui/ui.h"

/* The pages that have a tab, in the order of the table of actions. */

/* Returns the pane below them. */
Pane tabs_draw(const Ui *ui, Pane pane);
bool tabs_key(Ui *ui, const Input *key);
