#pragma once

#include "ui/panel.h"

extern const Panel events_page;

/* Newest at the bottom. */
void events_draw_latest(const Ui *ui, Pane pane);
