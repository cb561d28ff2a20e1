#pragma once

#include "workbench.h"

void workbench_draw(Workbench *bench, const Ui *ui, Pane pane);
/* Whether the animal is shown swimming just now. */
bool workbench_swims(const Workbench *bench, const Ui *ui);
