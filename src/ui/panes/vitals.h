#pragma once

#include "ui/panel.h"

extern const Panel vitals_panel;

/* The population, its sparkline and the count of species in a row. Returns the columns used. */
int32_t vitals_draw_line(const Ui *ui, Pane pane);
