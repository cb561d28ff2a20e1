/* The latest events, each of them whole. */
#include "panes.h"

#include "ui/pages/instruments/entries.h"

#include "termarium/base/ticks.h"

enum { MOST_LATEST = 8, WIDE_PANE = 48 };

/* In a narrow pane the time stands over the words. Returns the rows that it needs. */
static int32_t draw_event(const Ui *ui, Pane pane, const Event *event) {
    const bool beside = pane.width >= WIDE_PANE;
    const Label time = label_time(event->tick);
    const int32_t end = beside ? time_column_width(ui->world->tick) : text_width(time.text);
    const int32_t x = beside ? end + 3 : 0;
    const int32_t y = !beside;
    pane_text_right(pane, end, 0, ROLE_MUTED, time.text);
    event_draw_mark(ui->world, pane_part(pane, end + 1, 0, 1, 1), event);
    return y + widget_paragraph(pane_part(pane, x, y, pane.width - x, pane.height - y),
                                event_is_routine(ui->world, event) ? ROLE_MUTED : ROLE_TEXT,
                                event->text);
}

typedef struct {
    const Event *events[MOST_LATEST]; /* the newest first */
    uint32_t count;
    int32_t rows;
} Latest;

/* The newest that fits, and before it those that stand out. */
static Latest latest_for(const Ui *ui, Pane pane) {
    const Chronicle *chronicle = &ui->world->chronicle;
    const Pane probe = pane_measuring(pane.sheet, pane.theme, pane.width);
    Latest latest = {0};
    for (uint32_t index = chronicle->count; latest.count < MOST_LATEST && index-- > 0;) {
        const Event *event = &chronicle->events[index];
        if (latest.count > 0 && event_is_routine(ui->world, event))
            continue;
        const int32_t rows = draw_event(ui, probe, event);
        if (latest.rows + rows <= pane.height) {
            latest.events[latest.count++] = event;
            latest.rows += rows;
        } else if (latest.count > 0 || chronicle->count - index >= MOST_LATEST) {
            break;
        }
    }
    return latest;
}

static Pane under_heading(Pane pane) {
    return pane_part(pane, 0, 1, pane.width, pane.height - 1);
}

int32_t news_rows(const Ui *ui, Pane pane) {
    const int32_t rows = latest_for(ui, under_heading(pane)).rows;
    return rows + (rows > 0);
}

void news_draw(const Ui *ui, Pane pane) {
    const Latest latest = latest_for(ui, under_heading(pane));
    widget_heading(pane, "Story", bindings_keys_for(&ui->bindings, "story").text, false);
    int32_t y = 1;
    for (uint32_t place = latest.count; place-- > 0;)
        y += draw_event(ui, pane_part(pane, 0, y, pane.width, pane.height - y),
                        latest.events[place]);
}

static int32_t rows(const Ui *ui, Pane probe) {
    enum { MOST_ROWS = 14 };
    probe.height = min_i32(probe.height, MOST_ROWS);
    return ui->focus == NULL && !strip_has_news(ui) ? news_rows(ui, probe) : 0;
}

static void draw(void *state, const Ui *ui, Pane pane) {
    (void)state;
    news_draw(ui, pane);
}

const Panel news_panel = {.rows = rows, .draw = draw};
