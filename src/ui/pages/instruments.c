#include "instruments.h"

enum { SHORTEST_SPAN = 500, LEAST_WHOLE_SPAN = 2000 };

static const struct {
    const char *title;
    const Panel *page;
} tabs[] = {{"Tree", &tree_page},
            {"Muller", &muller_page},
            {"Traits", &traits_page},
            {"Charts", &charts_page},
            {"Events", &events_page}};

/* The first three are about species. */
static int32_t first_tab(const Viewer *viewer) {
    return viewer->world->kind->species != NULL ? 0 : 3;
}

Pane instruments_frame(const Viewer *viewer, Pane pane) {
    int32_t x = 0;
    for (uint32_t tab = (uint32_t)first_tab(viewer); tab < COUNT_OF(tabs); tab++) {
        const bool current = tabs[tab].page == viewer->page;
        x = pane_text(current ? pane_bold(pane) : pane, x, 0, current ? ROLE_ACCENT : ROLE_MUTED,
                      current ? "[%s] " : " %s  ", tabs[tab].title);
    }
    while (x < pane.width)
        x = pane_glyph(pane, x, 0, pane_colour(pane, ROLE_RULE), L'─');
    return pane_part(pane, 0, 1, pane.width, pane.height - 1);
}

/* It grows in leaps, so that a plot stands still between them. */
TickSpan instruments_whole_run(const World *world) {
    double end = LEAST_WHOLE_SPAN;
    while (end < (double)world->tick)
        end *= 1.1;
    return (TickSpan){0, ceil(end / 100) * 100};
}

TickSpan instruments_span(const Viewer *viewer) {
    const TimeWindow window = viewer->window;
    if (window.length == 0)
        return instruments_whole_run(viewer->world);
    const double end =
        fmax(window.end > 0 ? window.end : (double)viewer->world->tick, window.length);
    return (TickSpan){end - window.length, end};
}

static void turn_tab(Viewer *viewer, int32_t direction) {
    int32_t tab = 0;
    while (tab + 1 < (int32_t)COUNT_OF(tabs) && tabs[tab].page != viewer->page)
        tab++;
    const int32_t first = first_tab(viewer);
    tab = first + wrap_i32(tab - first + direction, (int32_t)COUNT_OF(tabs) - first);
    panels_toggle_page(viewer, tabs[tab].page);
}

bool instruments_key(Viewer *viewer, const Input *key) {
    TimeWindow *window = &viewer->window;
    const TickSpan span = instruments_span(viewer);
    const double length = span.to - span.from;
    const double now = (double)viewer->world->tick;
    const int32_t pan = (key_heading(key) == HEADING_RIGHT) - (key_heading(key) == HEADING_LEFT);
    if (key_is(key, "Tab") || key_is(key, "Shift-Tab")) {
        turn_tab(viewer, key_is(key, "Tab") ? 1 : -1);
    } else if (key_is(key, "+") || key_is(key, "=")) {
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
