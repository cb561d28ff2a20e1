/* Any stat, over any part of the run. */
#include "instruments.h"

#include "ui/widgets/chart.h"

#include <string.h>

Label stat_title(const World *world, uint32_t stat) {
    const char *name = world->kind->stats[stat].name;
    const Traits traits = world->kind->genomes != NULL ? world_traits(world) : (Traits){0};
    for (uint32_t row = 0; row < traits.count; row++) {
        const Trait *trait = &traits.rows[row];
        if (strcmp(name, label_format("%s_mean", trait->name).text) == 0)
            return label_title(label_format("%s mean", trait_label(trait).text).text);
    }
    return label_title(name);
}

static void draw(void *state, const Ui *ui, Pane pane) {
    int32_t *scroll = state;
    const World *world = ui->world;
    const int32_t count = (int32_t)world->kind->stat_count;
    const int32_t chosen = ui->charting.stat;
    const bool with_values = pane.width >= 100;
    int32_t side = 0;
    for (uint32_t stat = 0; stat < world->kind->stat_count; stat++)
        side = max_i32(side, 1 + text_width(stat_title(world, stat).text) + 7 * with_values);
    const Pane list =
        widget_scrolled(pane_part(pane, 0, 0, side, pane.height), scroll, chosen, count);
    for (int32_t stat = 0; stat < count; stat++) {
        const Pane row = widget_list_row(list, stat, stat == chosen);
        pane_text(row, 0, 0, ROLE_TEXT, "%s", stat_title(world, (uint32_t)stat).text);
        if (with_values)
            pane_text_right(row, row.width, 0, ROLE_MUTED,
                            label_brief(ui->readout.stats.at[stat]).text);
    }
    const Pane right = pane_part(pane, side + 1, 0, pane.width - side - 1, pane.height);
    const TickSpan span = instruments_span(ui);
    const int32_t top = widget_paragraph(
        pane_part(right, CHART_SCALE_WIDTH, 0, right.width - CHART_SCALE_WIDTH, right.height),
        ROLE_TEXT,
        sentence_format("%s: %s", world->kind->stats[chosen].help,
                        label_figure(ui->readout.stats.at[chosen]).text)
            .text);
    chart_draw(pane_part(right, 0, top, right.width, right.height - top - 1), &world->history,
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
