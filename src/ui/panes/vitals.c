/* The population and the figures that a world marks as vital. */
#include "panes.h"

#include "ui/widgets/chart.h"

enum { TICKS_PER_COLUMN = 2 * HISTORY_INTERVAL, TALL_SCREEN = 36, LINE_SPARKS = 7 };

static int32_t figure_rows(const WorldKind *kind) {
    int32_t figures = 0;
    for (uint32_t stat = 1; stat < kind->stat_count; stat++)
        figures += kind->stats[stat].vital != NULL;
    return (figures + 1) / 2;
}

static int32_t rows(const Ui *ui, Pane probe) {
    (void)probe;
    const bool tall = ui->layout.screen.height >= TALL_SCREEN || layout_is_low(&ui->layout);
    return 1 + (tall ? 3 : 2) + figure_rows(ui->world->kind);
}

static void draw_sparkline(const World *world, Pane pane) {
    const double end = (double)(world->tick - world->tick % TICKS_PER_COLUMN);
    chart_sparkline(pane, &world->history, 0, (TickSpan){end - pane.width * TICKS_PER_COLUMN, end},
                    pane_colour(pane, ROLE_ACCENT));
}

int32_t vitals_draw_line(const Ui *ui, Pane pane) {
    int32_t x = pane_text(pane, 0, 0, ROLE_TEXT, "%s ", label_figure(ui->readout.stats.at[0]).text);
    draw_sparkline(ui->world, pane_part(pane, x, 0, LINE_SPARKS, 1));
    x += LINE_SPARKS;
    if (ui->world->kind->species == NULL)
        return x;
    x = pane_text(pane, x, 0, ROLE_TEXT, " %s", label_count(ui->readout.census.living).text);
    return pane_text(pane, x, 0, ROLE_MUTED, " species");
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
    /* The figures give way before the sparkline does. */
    const int32_t figures = figure_rows(world->kind);
    const int32_t top = pane.height - figures > 1 ? pane.height - figures : pane.height;
    draw_sparkline(world, pane_part(pane, 0, 1, pane.width, top - 1));
    NamedFigure shown[MAX_STATS];
    uint32_t count = 0;
    for (uint32_t index = 1; index < world->kind->stat_count; index++) {
        const Stat *stat = &world->kind->stats[index];
        const double value = ui->readout.stats.at[index];
        if (stat->vital != NULL)
            shown[count++] = (NamedFigure){stat->vital, text_ends_with(stat->name, "_share")
                                                            ? label_format("%.0f%%", 100 * value)
                                                            : label_brief(value)};
    }
    widget_figures(pane_part(pane, 0, top, pane.width, pane.height), shown, count, NULL);
}

const Panel vitals_panel = {.rows = rows, .draw = draw};
