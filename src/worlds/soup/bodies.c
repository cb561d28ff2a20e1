#include "bodies.h"

/* In dots: a smaller head is only a speck in a terminal, and a larger has room for jaws. */
#define SHAPELY_FROM 1.0f
#define JAWS_FROM 2.6f

/* Where colours cannot tell them apart, only hunters are solid. */
static uint32_t ink_for(const Body *body, const Canvas *canvas) {
    if (canvas->lettered && !body->hunter)
        return INK_FINE;
    return canvas->lettered && canvas->coarse ? INK_LETTER('#') : INK_SOLID;
}

/* One dot lights the whole block that it lies in, but an octant alone would be too faint. */
static void stamp_speck(Point at, uint32_t ink, Canvas *canvas) {
    const int32_t x = floor_i32(at.x);
    const int32_t y = floor_i32(at.y);
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    canvas->ink[y * canvas->width + x] = ink;
    if (canvas->grain.down == 4)
        canvas->ink[(y ^ 1) * canvas->width + x] = ink;
}

/* The outline of one side, from front to back, and its mirror image. */
static void add_mirrored(Figure *figure, Rgb colour, const Point *side, uint32_t count) {
    Point *corners = figure_shape(figure, paint_flat(colour, 1), 2 * count);
    for (uint32_t corner = 0; corner < count; corner++) {
        corners[corner] = side[corner];
        corners[2 * count - 1 - corner] = (Point){side[corner].x, -side[corner].y};
    }
}

/* It faces right, and its head has a radius of 1. */
static void build_body(const Body *body, Figure *figure) {
    const bool jaws = body->hunter && body->radius >= JAWS_FROM;
    const float gape = 0.55f + 0.25f * wave(body->beat);
    const Point mouth = {jaws ? 0.1f : 1.1f, 0};
    const Point lip = jaws ? (Point){1.5f, gape} : (Point){0.85f, 0.6f};
    const Point cheek = {0.3f, 1};
    const Point side[] = {mouth, lip, cheek, {-0.6f, 0.85f}, {-BODY_LENGTH, 0.12f}};
    figure_restart(figure, body->radius);
    add_mirrored(figure, body->colour, side, COUNT_OF(side));
    if (body->hunter)
        add_mirrored(figure, body->snout, (Point[]){mouth, lip, cheek, {0.1f, 0}}, 4);
}

void body_paint(const Body *body, Figure *figure, Canvas *canvas) {
    const uint32_t kind = ink_for(body, canvas);
    if (canvas->crisp && body->radius < SHAPELY_FROM) {
        stamp_speck(body->head, kind | body->colour, canvas);
        return;
    }
    build_body(body, figure);
    const Point ahead = point_along((Point){0, 0}, body->way, body->radius);
    const Placement placement = {.origin = body->head, .right = ahead, .down = {-ahead.y, ahead.x}};
    if (canvas->crisp)
        figure_stamp(figure, placement, kind, canvas);
    else
        figure_paint(figure, placement, canvas);
}

void flash_paint(Point centre, float reach, Rgb colour, Canvas *canvas) {
    if (canvas->lettered) {
        stamp_speck(centre, INK_LETTER('x') | colour, canvas);
        return;
    }
    const int32_t steps = (int32_t)(reach / 2 + 0.5f);
    for (int32_t slope = -1; slope <= 1; slope += 2) {
        const Point way = {2, 2 * (float)slope};
        for (int32_t step = -steps; canvas->crisp && step <= steps; step++)
            stamp_speck(point_along(centre, way, (float)step), INK_SOLID | colour, canvas);
        if (!canvas->crisp)
            canvas_line(canvas, point_along(centre, way, -reach / 2),
                        point_along(centre, way, reach / 2), colour);
    }
}

void body_draw_tail(const Body *body, Canvas *canvas) {
    const Point root = point_along(body->head, body->way, -0.8f * BODY_LENGTH * body->radius);
    const Point side = {-body->way.y, body->way.x};
    for (int32_t dot = 0; dot < (int32_t)body->tail; dot++) {
        const float aside = body->radius < SHAPELY_FROM
                                ? 0
                                : 0.12f * (float)dot * wave(body->beat - (float)dot / body->tail);
        canvas_dot(canvas, point_along(point_along(root, body->way, -(float)dot), side, aside),
                   body->colour);
    }
}
