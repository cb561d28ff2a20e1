/* The room under the world's picture: how the species or the population have fared, and the latest
 * news. */
#include "panes.h"

#include "ui/pages/instruments/instruments.h"
#include "ui/widgets/chart.h"

enum { LEAST_EVENTS_WIDTH = 60, MOST_EVENTS_WIDTH = 110, LEAST_PLOT_WIDTH = 36 };

void strip_draw(const Ui *ui, Pane pane) {
    if (ui->world->kind->species == NULL && ui->world->kind->portraits != NULL) {
        roster_draw_cards(ui, pane);
        return;
    }
    const bool both = pane.width >= LEAST_EVENTS_WIDTH + LEAST_PLOT_WIDTH;
    const int32_t news_width = clamp_i32(pane.width * 5 / 8, LEAST_EVENTS_WIDTH, MOST_EVENTS_WIDTH);
    const int32_t width = both ? pane.width - news_width - 2 : pane.width;
    const Pane plot = pane_part(pane, 0, 0, width, pane.height - !both);
    const World *world = ui->world;
    const Pane inside = pane_part(plot, 0, 1, width, plot.height - 1);
    if (world->lineage.last_id != NOBODY) {
        widget_heading(plot, "Descent", "m", false);
        muller_draw_strip(ui, inside);
    } else {
        widget_heading(plot, label_title(world->kind->stats[ui->charting.stat].name).text, "g",
                       false);
        chart_draw(inside, &world->history, (uint32_t)ui->charting.stat,
                   instruments_whole_run(world), pane_colour(pane, ROLE_ACCENT));
    }
    if (both) {
        const Pane news = pane_part(pane, width + 2, 0, news_width, pane.height);
        widget_heading(news, "Events", "e", false);
        events_draw_latest(ui, pane_part(news, 0, 1, news.width, news.height - 1));
    } else {
        events_draw_latest(ui, pane_row(pane, pane.height - 1));
    }
}
