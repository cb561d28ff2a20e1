#include "bodies.h"

/* In dots: a smaller head is a quarter of a cell in a terminal, and a larger has room for jaws. */
#define LEAST_RADIUS 1.0f
#define JAWS_FROM 2.6f

void body_draw_tail(const Body *body, Canvas *canvas) {
    const Point root = point_along(body->head, body->way, -0.8f * BODY_LENGTH * body->radius);
    const Point side = {-body->way.y, body->way.x};
    const int32_t dots = (int32_t)body->tail;
    const float swing = body->radius > LEAST_RADIUS ? 0.12f : 0;
    for (int32_t dot = 0; dot < dots; dot++) {
        const float aside =
            swing > 0 ? swing * (float)dot * wave(body->beat - (float)dot / body->tail) : 0;
        canvas_dot(canvas, point_along(point_along(root, body->way, -(float)dot), side, aside),
                   body->colour);
    }
}

/* Two dots, one above the other from an even row: any set of blocks can show these exactly. */
static void paint_quarter(Canvas *canvas, int32_t x, int32_t y, Rgb colour) {
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return;
    const ptrdiff_t width = canvas->width;
    uint32_t *cell = &canvas->ink[(y & ~3) * width + (x & ~1)];
    for (ptrdiff_t dot = 0; dot < 2 * (ptrdiff_t)min_i32(4, canvas->height - (y & ~3)); dot++) {
        uint32_t *ink = &cell[dot / 2 * width + dot % 2];
        *ink = *ink >> 24 == INK_PAINT >> 24 ? *ink : 0;
    }
    canvas->ink[y * width + x] = canvas->ink[(y + 1) * width + x] = INK_PAINT | colour;
}

static void paint_dot(Canvas *canvas, int32_t x, int32_t y, Rgb colour, float cover) {
    uint32_t *dot = &canvas->ink[y * canvas->width + x];
    const Rgb under =
        *dot != 0 ? *dot & 0xffffff : rgb_from(canvas->wash[y / 2 * (canvas->width / 2) + x / 2]);
    *dot = INK_PAINT | rgb_mix(under, colour, cover);
}

/* How far inside the outline a place is, given how far it is ahead of the head and to one side. */
static inline float depth_in(const Body *body, Point at, float gape) {
    const float length = BODY_LENGTH * body->radius;
    if (at.x <= 0)
        return min_f(body->radius * (1 + 0.85f * at.x / length) - at.y, length + at.x);
    const float in_head = body->radius - sqrtf(at.x * at.x + at.y * at.y);
    return gape > 0 ? min_f(in_head, at.y - gape * at.x) : in_head;
}

void body_paint(const Body *body, Canvas *canvas) {
    const Point head = body->head;
    if (body->radius < LEAST_RADIUS && !canvas->smooth) {
        paint_quarter(canvas, floor_i32(head.x), floor_i32(head.y) & ~1, body->colour);
        return;
    }
    const float gape =
        body->hunter && body->radius >= JAWS_FROM ? 0.6f + 0.3f * wave(body->beat) : 0;
    const Point tip = point_along(head, body->way, (1 - BODY_LENGTH) * body->radius);
    const float margin = body->radius + 0.5f;
    const int32_t left = max_i32(floor_i32(min_f(head.x, tip.x) - margin), 0);
    const int32_t right = min_i32(floor_i32(max_f(head.x, tip.x) + margin), canvas->width - 1);
    const int32_t top = max_i32(floor_i32(min_f(head.y, tip.y) - margin), 0) & ~1;
    const int32_t bottom = min_i32(floor_i32(max_f(head.y, tip.y) + margin), canvas->height - 1);
    const int32_t step = canvas->smooth ? 1 : 2;
    for (int32_t y = top; y <= bottom; y += step) {
        for (int32_t x = left; x <= right; x++) {
            const Point off = {(float)x + 0.5f - head.x, (float)y + 0.5f * (float)step - head.y};
            const Point at = {off.x * body->way.x + off.y * body->way.y,
                              fabsf(off.y * body->way.x - off.x * body->way.y)};
            const float cover = min_f(depth_in(body, at, gape) + 0.5f, 1);
            const Rgb colour = at.x > 0.2f * body->radius ? body->snout : body->colour;
            if (canvas->smooth && cover > 0)
                paint_dot(canvas, x, y, colour, cover);
            else if (cover > 0.3f)
                paint_quarter(canvas, x, y, colour);
        }
    }
}

void flash_paint(Point centre, float reach, Rgb colour, Canvas *canvas) {
    const int32_t x = floor_i32(centre.x);
    const int32_t y = floor_i32(centre.y) & ~1;
    const int32_t arm = 2 * (int32_t)(reach / 2 + 0.5f);
    for (int32_t along = -arm; along <= arm; along++) {
        paint_quarter(canvas, x + along, y, colour);
        paint_quarter(canvas, x, y + (along & ~1), colour);
    }
}
