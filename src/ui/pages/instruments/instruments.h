#pragma once

#include "ui/panel.h"

#include "termarium/world/guide/traces.h"

extern const Panel charts_page, guide_page, story_page, tree_page;

/* instruments.c: the window on time that these pages share. */

/* Zooms and pans. */
bool instruments_key(Ui *ui, const Input *key);
TickSpan instruments_whole_run(const World *world);
TickSpan instruments_span(const Ui *ui);
void instruments_draw_axis(Pane row, TickSpan span);

/* Opens the story with the lesser events listed too, or closes it. */
void story_toggle_with_events(Ui *ui);

extern const Panel muller_page;
/* The whole run, small and without names. */
void muller_draw_strip(const Ui *ui, Pane pane);
