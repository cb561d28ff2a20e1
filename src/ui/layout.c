#include "layout.h"

enum {
    LEAST_ROWS_FOR_BARS = 8,
    LEAST_SIDE_BY_SIDE = 64,
    LEAST_STACKED_ROWS = 28,
    LEAST_PANEL_ROWS = 12,
    LEAST_LOW_ROWS = 6,
    LOW_BODY = 16,
    LEAST_TWO_COLUMNS = 120,
    SQUEEZED_PANEL = 27,
    NARROWEST_PANEL = 30,
    WIDEST_PANEL = 48,
    LEAST_STRIP_ROWS = 4,
    PICTURE_PERCENT = 60
};

/* Cells are twice as tall as wide. */
static int32_t rows_for_world(int32_t columns, float aspect) {
    return (int32_t)ceilf((float)columns / aspect / 2);
}

/* The picture, with the legend's row under it. */
static void place_picture(Layout *layout, int32_t width, int32_t height, int32_t legend) {
    layout->world = (Rect){0, layout->body.y, width, height - legend};
    layout->legend = (Rect){0, layout->body.y + height - legend, width, legend};
}

static int32_t divide_up(int32_t whole, int32_t part) {
    return (whole + part - 1) / part;
}

/* The picture's share of the screen comes before the panes' width, the legend and the strip. */
static void side_by_side(Layout *layout, PictureNeeds needs, int32_t legend) {
    const Rect body = layout->body;
    const int32_t share = divide_up(body.width * layout->screen.height * PICTURE_PERCENT, 100);
    const bool two = layout_is_low(layout) && body.width >= LEAST_TWO_COLUMNS;
    const int32_t usual =
        clamp_i32(body.width * 9 / (two ? 42 : 40), NARROWEST_PANEL, WIDEST_PANEL);
    const int32_t side =
        clamp_i32(body.width - divide_up(share, body.height), SQUEEZED_PANEL, usual);
    const int32_t width = body.width - side * (1 + two);
    const int32_t owed = divide_up(share, width);
    legend = legend && owed < body.height;
    const int32_t picture =
        max_i32(max_i32(rows_for_world(width, needs.aspect), needs.rows), owed) + legend;
    int32_t spare = min_i32(body.height - picture, body.height / 3);
    spare = spare >= LEAST_STRIP_ROWS ? spare : 0;
    place_picture(layout, width, body.height - spare, legend);
    layout->strip = (Rect){0, body.y + body.height - spare, width, spare};
    layout->columns[0] = (Rect){width, body.y, side, body.height};
    layout->columns[1] = (Rect){width + side, body.y, two * side, body.height};
}

static void stacked(Layout *layout, PictureNeeds needs, int32_t legend) {
    const Rect body = layout->body;
    const int32_t height = clamp_i32(rows_for_world(body.width, needs.aspect) + legend,
                                     body.height * 2 / 5, body.height - LEAST_PANEL_ROWS);
    const int32_t first = body.width >= 2 * NARROWEST_PANEL ? body.width / 2 : body.width;
    place_picture(layout, body.width, height, legend);
    layout->columns[0] = (Rect){0, body.y + height, first, body.height - height};
    layout->columns[1] = (Rect){first, body.y + height, body.width - first, body.height - height};
}

bool layout_is_low(const Layout *layout) {
    return layout->body.height < LOW_BODY;
}

Layout layout_bare(int32_t columns, int32_t rows) {
    return (Layout){.screen = {0, 0, columns, rows},
                    .body = {0, 0, columns, rows},
                    .world = {0, 0, columns, rows}};
}

Layout layout_compute(int32_t columns, int32_t rows, PictureNeeds needs) {
    const int32_t header = rows >= LEAST_ROWS_FOR_BARS;
    const int32_t footer = rows >= 3;
    Layout layout = {.screen = {0, 0, columns, rows},
                     .header = {0, 0, columns, header},
                     .footer = {0, rows - footer, columns, footer},
                     .body = {0, header, columns, rows - header - footer}};
    const int32_t legend = needs.legend && !layout_is_low(&layout);
    const bool tall = rows >= LEAST_STACKED_ROWS && columns >= NARROWEST_PANEL &&
                      (2 * rows > columns || columns < LEAST_SIDE_BY_SIDE);
    if (tall)
        stacked(&layout, needs, legend);
    else if (columns >= LEAST_SIDE_BY_SIDE && layout.body.height >= LEAST_LOW_ROWS)
        side_by_side(&layout, needs, legend);
    else
        place_picture(&layout, columns, layout.body.height, legend);
    return layout;
}
