/* The room under the world's picture: how the species or the population have fared, and the latest
 * news. */
#include "panes.h"

#include "ui/pages/instruments/instruments.h"
#include "ui/widgets/chart.h"

enum { LEAST_NEWS_WIDTH = 60, MOST_NEWS_WIDTH = 110, LEAST_PLOT_WIDTH = 38 };

static bool shows_cards(const WorldKind *kind) {
    return kind->species == NULL && kind->portraits != NULL;
}

bool strip_has_news(const Ui *ui) {
    const Rect strip = ui->layout.strip;
    return !rect_empty(strip) && !session_is_forked(ui->session) && !shows_cards(ui->world->kind) &&
           strip.width >= LEAST_NEWS_WIDTH + LEAST_PLOT_WIDTH;
}

void strip_draw(const Ui *ui, Pane pane) {
    if (shows_cards(ui->world->kind)) {
        roster_draw_cards(ui, pane);
        return;
    }
    const int32_t news_width = clamp_i32(pane.width * 5 / 8, LEAST_NEWS_WIDTH, MOST_NEWS_WIDTH);
    const Pane news = pane_part(pane, pane.width - news_width, 0, news_width, pane.height);
    const bool both = strip_has_news(ui) && news_rows(ui, news) > 0;
    const int32_t width = both ? pane.width - news_width - 2 : pane.width;
    const Pane plot = pane_part(pane, 0, 0, width, pane.height);
    const World *world = ui->world;
    const Pane inside = pane_part(plot, 0, 1, width, plot.height - 1);
    if (world->lineage.last_id != NOBODY) {
        widget_heading(plot, "Descent", "m", false);
        muller_draw_strip(ui, inside);
    } else {
        widget_heading(plot, stat_title(world, (uint32_t)ui->charting.stat).text, "g", false);
        chart_draw(inside, &world->history, (uint32_t)ui->charting.stat,
                   instruments_whole_run(world), pane_colour(pane, ROLE_ACCENT));
    }
    if (both)
        news_draw(ui, news);
}
