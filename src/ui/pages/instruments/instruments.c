#include "instruments.h"

#include "termarium/world/guide/axis.h"

enum { SHORTEST_SPAN = 500, LEAST_WHOLE_SPAN = 2000 };

/* It grows in leaps, so that a plot stands still between them. */
TickSpan instruments_whole_run(const World *world) {
    double end = LEAST_WHOLE_SPAN;
    while (end < (double)world->tick)
        end *= 1.1;
    return (TickSpan){0, ceil(end / 100) * 100};
}

TickSpan instruments_span(const Ui *ui) {
    const TimeWindow window = ui->charting.window;
    if (window.length == 0)
        return instruments_whole_run(ui->world);
    const double end = fmax(window.end > 0 ? window.end : (double)ui->world->tick, window.length);
    return (TickSpan){end - window.length, end};
}

bool instruments_key(Ui *ui, const Input *key) {
    TimeWindow *window = &ui->charting.window;
    const TickSpan span = instruments_span(ui);
    const double length = span.to - span.from;
    const double now = (double)ui->world->tick;
    const int32_t pan = (key_heading(key) == HEADING_RIGHT) - (key_heading(key) == HEADING_LEFT);
    if (key_is(key, "+") || key_is(key, "=")) {
        window->length = fmax(round(length / 2), SHORTEST_SPAN);
    } else if (key_is(key, "-") || key_is(key, "0")) {
        window->length = 2 * length;
        if (key_is(key, "0") || window->length >= now)
            *window = (TimeWindow){0};
    } else if (pan != 0) {
        const double end = fmax(span.to + pan * round(length / 4), length);
        window->end = window->length > 0 && end < now ? end : 0;
    } else {
        return false;
    }
    return true;
}

void instruments_draw_axis(Pane row, TickSpan span) {
    enum { MARK_WIDTH = 16 };
    const uint64_t step = axis_step(span, (uint32_t)max_i32(row.width / MARK_WIDTH, 2));
    for (uint64_t tick = (uint64_t)ceil(span.from / (double)step) * step; (double)tick <= span.to;
         tick += step) {
        const Label label = axis_label(tick, step, span);
        const int32_t x =
            (int32_t)(((double)tick - span.from) / (span.to - span.from) * (row.width - 1));
        if (x + text_width(label.text) < row.width)
            pane_text(row, x, 0, ROLE_MUTED, "└%s", label.text);
    }
}
