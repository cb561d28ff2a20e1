#include "instruments.h"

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
    const int32_t marks = max_i32(row.width / 22, 1);
    for (int32_t mark = 0; mark < marks; mark++) {
        const double tick = span.from + (span.to - span.from) * mark / marks;
        pane_text(row, row.width * mark / marks, 0, ROLE_MUTED, "└%s%s", mark == 0 ? "tick " : "",
                  label_count((uint64_t)tick).text);
    }
    pane_text_right(row, row.width, 0, ROLE_MUTED,
                    label_format("%s┘", label_count((uint64_t)span.to).text).text);
}
