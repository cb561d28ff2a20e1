/* Any stat, over any part of the run. */
#include "instruments.h"

#include "ui/widgets/chart.h"

static void draw(void *state, const Ui *ui, Pane pane) {
    int32_t *scroll = state;
    const World *world = ui->world;
    const int32_t count = (int32_t)world->kind->stat_count;
    const int32_t chosen = ui->charting.stat;
    const int32_t side = pane.width >= 100 ? 26 : 18;
    const Pane list =
        widget_scrolled(pane_part(pane, 0, 0, side, pane.height), scroll, chosen, count);
    for (int32_t stat = 0; stat < count; stat++) {
        const Pane row = widget_list_row(list, stat, stat == chosen);
        pane_text(row, 0, 0, ROLE_TEXT, "%s", label_title(world->kind->stats[stat].name).text);
        if (side > 18)
            pane_text_right(row, row.width, 0, ROLE_MUTED,
                            label_brief(ui->readout.stats.at[stat]).text);
    }
    const Pane right = pane_part(pane, side + 1, 0, pane.width - side - 1, pane.height);
    const TickSpan span = instruments_span(ui);
    pane_text(right, CHART_SCALE_WIDTH, 0, ROLE_TEXT, "%s: %s", world->kind->stats[chosen].help,
              label_figure(ui->readout.stats.at[chosen]).text);
    chart_draw(pane_part(right, 0, 1, right.width, right.height - 2), &world->history,
               (uint32_t)chosen, span, pane_colour(pane, ROLE_ACCENT));
    instruments_draw_axis(
        pane_part(right, CHART_SCALE_WIDTH, right.height - 1, right.width - CHART_SCALE_WIDTH, 1),
        span);
}

static bool key(void *state, Ui *ui, const Input *input) {
    (void)state;
    int32_t *stat = &ui->charting.stat;
    const bool used = instruments_key(ui, input) || key_moves_row(input, stat);
    *stat = min_i32(*stat, (int32_t)ui->world->kind->stat_count - 1);
    return used;
}

const Panel charts_page = {.tab = "Charts",
                           .hints = "↑↓=stat|+ -=zoom|←→=time|0=whole run|Tab=next page|Esc=back",
                           .state_size = sizeof(int32_t),
                           .draw = draw,
                           .key = key};
