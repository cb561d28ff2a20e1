#pragma once

#include "ui/ui.h"

/* The window on time that the instrument pages share. */

/* Zooms and pans. */
bool instruments_key(Ui *ui, const Input *key);
TickSpan instruments_whole_run(const World *world);
TickSpan instruments_span(const Ui *ui);
void instruments_draw_axis(Pane row, TickSpan span);
