#pragma once

#include "ui/panel.h"

/* What the marks in the world's picture mean: as many as fit in a row. */
void legend_draw(const Ui *ui, Pane row);
/* Over as many rows as it needs, which it returns. */
int32_t legend_draw_wrapped(const Ui *ui, Pane pane);

extern const Panel legend_panel;
