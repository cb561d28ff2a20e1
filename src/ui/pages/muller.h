#pragma once

#include "ui/panel.h"

extern const Panel muller_page;

void muller_draw(const Ui *ui, Pane pane, TickSpan span, bool labelled);
