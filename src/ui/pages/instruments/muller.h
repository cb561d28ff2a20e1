#pragma once

#include "ui/panel.h"

extern const Panel muller_page;

/* The whole run, small and without names. */
void muller_draw_strip(const Ui *ui, Pane pane);
