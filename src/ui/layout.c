#include "layout.h"

enum {
    LEAST_ROWS_FOR_BARS = 8,
    LEAST_SIDE_BY_SIDE = 64,
    LEAST_STACKED_ROWS = 28,
    LEAST_PANEL_ROWS = 12,
    NARROWEST_PANEL = 30,
    WIDEST_PANEL = 48,
    LEAST_STRIP_ROWS = 4
};

/* Cells are twice as tall as wide. */
static int32_t rows_for_world(int32_t columns, float aspect) {
    return (int32_t)ceilf((float)columns / aspect / 2);
}

static void side_by_side(Layout *layout, float aspect, int32_t wanted_rows) {
    const Rect body = layout->body;
    const int32_t side = clamp_i32(body.width * 9 / 40, NARROWEST_PANEL, WIDEST_PANEL);
    const int32_t width = body.width - side;
    int32_t spare =
        min_i32(body.height - max_i32(rows_for_world(width, aspect), wanted_rows), body.height / 3);
    spare = spare >= LEAST_STRIP_ROWS ? spare : 0;
    layout->world = (Rect){0, body.y, width, body.height - spare};
    layout->strip = (Rect){0, body.y + body.height - spare, width, spare};
    layout->columns[0] = (Rect){width, body.y, side, body.height};
}

static void stacked(Layout *layout, float aspect) {
    const Rect body = layout->body;
    const int32_t height = clamp_i32(rows_for_world(body.width, aspect), body.height * 2 / 5,
                                     body.height - LEAST_PANEL_ROWS);
    const int32_t first = body.width >= 2 * NARROWEST_PANEL ? body.width / 2 : body.width;
    layout->world = (Rect){0, body.y, body.width, height};
    layout->columns[0] = (Rect){0, body.y + height, first, body.height - height};
    layout->columns[1] = (Rect){first, body.y + height, body.width - first, body.height - height};
}

Layout layout_bare(int32_t columns, int32_t rows) {
    return (Layout){.screen = {0, 0, columns, rows},
                    .body = {0, 0, columns, rows},
                    .world = {0, 0, columns, rows}};
}

Layout layout_compute(int32_t columns, int32_t rows, float aspect, int32_t wanted_rows) {
    const int32_t header = rows >= LEAST_ROWS_FOR_BARS;
    const int32_t footer = rows >= 3;
    Layout layout = {.screen = {0, 0, columns, rows},
                     .header = {0, 0, columns, header},
                     .footer = {0, rows - footer, columns, footer},
                     .body = {0, header, columns, rows - header - footer}};
    layout.world = layout.body;
    const bool tall = rows >= LEAST_STACKED_ROWS && columns >= NARROWEST_PANEL &&
                      (2 * rows > columns || columns < LEAST_SIDE_BY_SIDE);
    if (tall)
        stacked(&layout, aspect);
    else if (columns >= LEAST_SIDE_BY_SIDE && layout.body.height >= LEAST_PANEL_ROWS)
        side_by_side(&layout, aspect, wanted_rows);
    return layout;
}
