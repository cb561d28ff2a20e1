#pragma once

#include "ui/panel.h"

extern const Panel roster_panel;

/* The newest arrivals, side by side. */
void roster_draw_cards(const Ui *ui, Pane pane);
