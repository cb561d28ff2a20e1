#include "layout.h"

#include <stdlib.h>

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
    PICTURE_PERCENT = 60,
    ROOM_FOR_TWINS_AND_PANES = 140,
    LEAST_TWIN_COLUMNS = 32,
    LEAST_TWIN_ROWS = 6,
    ROOM_FOR_COMPARISON = 14,
    MOST_COMPARISON_ROWS = 16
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

/* That the whole world would cover; 0 for a picture that is too small to be of use. */
static int32_t cells_of_world(Rect picture, float aspect) {
    if (picture.width < LEAST_TWIN_COLUMNS || picture.height < LEAST_TWIN_ROWS)
        return 0;
    const int32_t width = min_i32(picture.width, (int32_t)(2 * aspect * (float)picture.height));
    return max_i32(width * rows_for_world(width, aspect), 1);
}

/* Side by side or one over the other, whichever shows more. `room` has the first title's row. */
static void split_picture(Layout *layout, Rect room, float aspect, bool faces_first) {
    const Rect beside = {room.x, room.y + 1, (room.width - 1) / 2, room.height - 1};
    const Rect over = {room.x, room.y + 1, room.width, room.height / 2 - 1};
    Rect pictures[2] = {beside, beside};
    if (cells_of_world(over, aspect) > cells_of_world(beside, aspect)) {
        pictures[0] = pictures[1] = over;
        pictures[1].y += over.height + 1;
        layout->gutter = (Rect){room.x, pictures[1].y + over.height, room.width, room.height % 2};
    } else if (cells_of_world(beside, aspect) > 0) {
        pictures[1].x += room.width - beside.width;
        layout->gutter = (Rect){beside.width, room.y, room.width - 2 * beside.width, room.height};
    } else {
        layout->titled = room.height > 2;
        layout->world =
            (Rect){room.x, room.y + layout->titled, room.width, room.height - layout->titled};
        return;
    }
    layout->titled = true;
    layout->world = pictures[!faces_first];
    layout->other = pictures[faces_first];
}

void layout_for_twins(Layout *layout, PictureNeeds needs, bool panes_in_use, bool faces_first) {
    const bool bare = rect_empty(layout->footer);
    Rect room = layout->world;
    room.height += layout->legend.height + layout->strip.height;
    if (!panes_in_use && (layout->body.width < ROOM_FOR_TWINS_AND_PANES || layout_is_low(layout))) {
        room = layout->body;
        layout->columns[0] = layout->columns[1] = (Rect){0};
    }
    const int32_t strip = bare || room.height < ROOM_FOR_COMPARISON
                              ? 0
                              : min_i32(room.height * 2 / 5, MOST_COMPARISON_ROWS);
    const int32_t legend = needs.legend && strip > 0;
    room.height -= strip + legend;
    layout->legend = (Rect){0, room.y + room.height, room.width, legend};
    layout->strip = (Rect){0, room.y + room.height + legend, room.width, strip};
    split_picture(layout, room, needs.aspect, faces_first);
}

Rect layout_pictures(const Layout *layout) {
    const Rect one = layout->world;
    const Rect other = rect_empty(layout->other) ? one : layout->other;
    return (Rect){min_i32(one.x, other.x), min_i32(one.y, other.y),
                  one.width + abs(one.x - other.x), one.height + abs(one.y - other.y)};
}
