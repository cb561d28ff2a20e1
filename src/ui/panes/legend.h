#pragma once

#include "ui/ui.h"

/* What the marks in the world's picture mean: as many as fit in a row. */
void legend_draw(const Ui *ui, Pane row);
