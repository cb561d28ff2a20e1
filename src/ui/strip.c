/* The room under the world's picture. */
#include "chart.h"
#include "state.h"

enum { LEAST_SPAN = 3000 };

void strip_draw(const Viewer *viewer, Pane pane) {
    const World *world = viewer->world;
    widget_heading(pane, "Population", "whole run", false);
    /* The axis grows in leaps, so that the curve stands still between them. */
    double end = LEAST_SPAN;
    while (end < (double)world->tick)
        end *= 1.25;
    chart_draw(pane_part(pane, 0, 1, pane.width, pane.height - 1), &world->history, 0,
               (TickSpan){0, end}, pane_colour(pane, ROLE_ACCENT));
}
