#pragma once

/* What the instrument pages share: a row of tabs, a window on time, and a chosen species. */

#include "ui/state.h"

extern const Panel tree_page, muller_page, traits_page, charts_page, events_page;

/* Draws the tabs and returns the pane below them. */
Pane instruments_frame(const Viewer *viewer, Pane pane);
/* Tab between the pages, and zoom and pan in time. */
bool instruments_key(Viewer *viewer, const Input *key);
TickSpan instruments_whole_run(const World *world);
TickSpan instruments_span(const Viewer *viewer);
void instruments_draw_axis(Pane row, TickSpan span);

Rgb species_colour(const Theme *theme, const Species *species);
/* Moves the highlight through the species in the order of the tree; Enter goes to a member. */
bool species_picker_key(Viewer *viewer, const Input *key, bool living_only);
/* Leaves the page for a member of the species, or says why it cannot. */
void species_visit(Viewer *viewer, uint64_t id);
/* One line about the highlighted species. */
void species_describe(const Viewer *viewer, Pane row);

/* muller.c */
void muller_draw(const Viewer *viewer, Pane pane, TickSpan span, bool labelled);
/* events.c: the latest ones, newest at the bottom. */
void events_draw_latest(const Viewer *viewer, Pane pane);
