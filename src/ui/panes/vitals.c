/* The population and the figures that a world marks as vital. */
#include "vitals.h"

#include "ui/widgets/chart.h"

enum { TICKS_PER_COLUMN = 2 * HISTORY_INTERVAL, ROOMY_SCREEN = 36 };

static int32_t sparkline_rows(const Ui *ui) {
    return ui->layout.screen.height >= ROOMY_SCREEN ? 3 : 1;
}

static int32_t rows(const Ui *ui, Pane probe) {
    (void)probe;
    const WorldKind *kind = ui->world->kind;
    int32_t figures = 0;
    for (uint32_t stat = 1; stat < kind->stat_count; stat++)
        figures += kind->stats[stat].vital != NULL;
    return 1 + sparkline_rows(ui) + (figures + 1) / 2;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    const World *world = ui->world;
    const char *title = world->kind->stats[0].vital;
    widget_heading(pane,
                   label_format("%s %s", title != NULL ? title : "Population",
                                label_figure(ui->readout.stats.at[0]).text)
                       .text,
                   NULL, false);
    const double end = (double)(world->tick - world->tick % TICKS_PER_COLUMN);
    const int32_t top = 1 + sparkline_rows(ui);
    chart_sparkline(pane_part(pane, 0, 1, pane.width, top - 1), &world->history, 0,
                    (TickSpan){end - pane.width * TICKS_PER_COLUMN, end},
                    pane_colour(pane, ROLE_ACCENT));
    int32_t shown = 0;
    for (uint32_t index = 1; index < world->kind->stat_count; index++) {
        const Stat *stat = &world->kind->stats[index];
        const double value = ui->readout.stats.at[index];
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
