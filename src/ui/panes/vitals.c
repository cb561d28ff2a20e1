/* The population and the figures that a world marks as vital. */
#include "ui/state.h"
#include "ui/widgets/chart.h"

enum { TICKS_PER_COLUMN = 2 * HISTORY_INTERVAL, ROOMY_SCREEN = 36 };

static int32_t sparkline_rows(const Viewer *viewer) {
    return viewer->screen.rows >= ROOMY_SCREEN ? 3 : 1;
}

static int32_t rows(const Viewer *viewer, int32_t width) {
    (void)width;
    const WorldKind *kind = viewer->world->kind;
    int32_t figures = 0;
    for (uint32_t stat = 1; stat < kind->stat_count; stat++)
        figures += kind->stats[stat].vital != NULL;
    return 1 + sparkline_rows(viewer) + (figures + 1) / 2;
}

static void draw(Viewer *viewer, Pane pane) {
    const World *world = viewer->world;
    const char *title = world->kind->stats[0].vital;
    widget_heading(pane,
                   label_format("%s %s", title != NULL ? title : "Population",
                                label_figure(viewer->stats.at[0]).text)
                       .text,
                   NULL, false);
    const double end = (double)(world->tick - world->tick % TICKS_PER_COLUMN);
    const int32_t top = 1 + sparkline_rows(viewer);
    chart_sparkline(pane_part(pane, 0, 1, pane.width, top - 1), &world->history, 0,
                    (TickSpan){end - pane.width * TICKS_PER_COLUMN, end},
                    pane_colour(pane, ROLE_ACCENT));
    int32_t shown = 0;
    for (uint32_t index = 1; index < world->kind->stat_count; index++) {
        const Stat *stat = &world->kind->stats[index];
        const double value = viewer->stats.at[index];
        if (stat->vital == NULL)
            continue;
        const Pane cell =
            widget_grid_cell(pane_part(pane, 0, top, pane.width, pane.height), 2, shown++);
        widget_figure(cell, stat->vital,
                      (text_ends_with(stat->name, "_share") ? label_format("%.0f%%", 100 * value)
                                                            : label_brief(value))
                          .text);
    }
}

const Panel vitals_panel = {.rows = rows, .draw = draw};
