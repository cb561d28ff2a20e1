/*
 * Fills outlines with soft edges. Each edge adds to `cover` how much it changes the coverage at
 * each dot; a running sum along a row then gives the coverage itself.
 */
#include "termarium/gfx/figure.h"

#include <string.h>

/* Under a half, so that thin parts hold together. */
#define LEAST_COVERAGE 0.42f

typedef struct {
    Canvas *canvas;
    int32_t top, bottom; /* the rows touched: from the first, up to the second */
} Tracer;

static inline float *cover_row(const Canvas *canvas, int32_t y) {
    return canvas->cover + (ptrdiff_t)y * (canvas->width + 2);
}

/* One row's part of an edge, which falls by `drop` between two columns. */
static inline void cross_row(Canvas *canvas, int32_t y, float left, float right, float drop) {
    float *cover = cover_row(canvas, y);
    const int32_t first = (int32_t)left;
    const int32_t last = (int32_t)right;
    RowRange *span = &canvas->spans[y];
    *span = (RowRange){min_i32(span->first, first), max_i32(span->last, last + 1)};
    const float per_column = first == last ? 0 : drop / (right - left);
    for (int32_t x = first; x < last; x++) {
        const float width = (float)(x + 1) - left;
        const float part = per_column * width;
        cover[x] += part * width / 2;
        cover[x + 1] += part - part * width / 2;
        drop -= part;
        left = (float)(x + 1);
    }
    const float beyond = drop * ((left + right) / 2 - (float)last);
    cover[last] += drop - beyond;
    cover[last + 1] += beyond;
}

static inline void trace_edge(Tracer *tracer, Point from, Point to) {
    Canvas *canvas = tracer->canvas;
    const bool falls = from.y < to.y;
    const Point high = falls ? from : to;
    const Point low = falls ? to : from;
    const float end = min_f(low.y, (float)canvas->height);
    float y = max_f(high.y, 0);
    if (y >= end)
        return;
    const float slope = (low.x - high.x) / max_f(low.y - high.y, 1e-6f);
    const float width = (float)canvas->width;
    float x = clamp_f(high.x + (y - high.y) * slope, 0, width);
    int32_t row = (int32_t)y;
    tracer->top = min_i32(tracer->top, row);
    for (; y < end; row++) {
        const float next_y = min_f((float)(row + 1), end);
        const float next_x = clamp_f(high.x + (next_y - high.y) * slope, 0, width);
        cross_row(canvas, row, min_f(x, next_x), max_f(x, next_x), falls ? next_y - y : y - next_y);
        x = next_x;
        y = next_y;
    }
    tracer->bottom = max_i32(tracer->bottom, row);
}

/* Red and blue are mixed in one multiplication. `share` is out of 256. */
static inline Rgb mix_quickly(Rgb from, Rgb to, uint32_t share) {
    const uint32_t outer = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
    const uint32_t green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share;
    return ((outer & 0xff00ff00) | (green & 0xff0000)) >> 8;
}

/* A paint as the canvas sees it: the way along its gradient is `start + slope · dot`, out of 256.
 */
typedef struct {
    Rgb from, to;
    float opacity, opacity_gain;
    Point slope;
    float start;
} Brush;

static Brush load_brush(const Paint *paint, const Placement *placement) {
    const Point from = placement_apply(placement, paint->from.at);
    const Point way = point_along(placement_apply(placement, paint->to.at), from, -1);
    const float per_area = 256 / max_f(way.x * way.x + way.y * way.y, 1e-6f);
    const Point slope = {way.x * per_area, way.y * per_area};
    const uint32_t haziness = (uint32_t)(256 * placement->haziness);
    return (Brush){mix_quickly(paint->from.colour, placement->haze, haziness),
                   mix_quickly(paint->to.colour, placement->haze, haziness),
                   256 * paint->from.opacity,
                   paint->to.opacity - paint->from.opacity,
                   slope,
                   slope.x * (0.5f - from.x) + slope.y * (0.5f - from.y)};
}

/* Four dots in a row. */
typedef Tint Shares;
typedef uint32_t Dots __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16)));

static inline Dots dots_choose(Dots mask, Dots yes, Dots no) {
    return (mask & yes) | (~mask & no);
}

static inline Dots whole_shares(Shares value) {
    return (Dots) __builtin_convertvector(value, WholeTint);
}

/* As mix_quickly. */
static inline Dots mix_dots(Dots from, Dots to, Dots shares) {
    const Channels share = (Channels)(shares | shares << 16);
    const Channels rest = 256 - share;
    const Channels outer = (Channels)(from & 0xff00ff) * rest + (Channels)(to & 0xff00ff) * share;
    const Channels green = ((Channels)from >> 8) * rest + ((Channels)to >> 8) * share;
    return (Dots)(outer >> 8) | ((Dots)green & 0xff00);
}

static inline Shares running_sums(Shares steps) {
    steps += __builtin_shufflevector(steps, (Shares){0}, 4, 0, 1, 2);
    return steps + __builtin_shufflevector(steps, (Shares){0}, 4, 4, 0, 1);
}

/* The last four dots may pass the end of the row, where they change nothing. */
static inline void fill_row(Canvas *canvas, int32_t y, const Brush *brush) {
    const RowRange span = canvas->spans[y];
    const int32_t end = min_i32(span.last, canvas->width);
    float *restrict cover = cover_row(canvas, y);
    uint32_t *restrict ink = canvas->ink + (ptrdiff_t)y * canvas->width;
    const Tint *wash = canvas->wash + (ptrdiff_t)(y / 2) * (canvas->width / 2);
    const float start = brush->start + brush->slope.y * (float)y;
    Shares coverage = {0};
    for (int32_t x = span.first & ~1; x < end; x += 4) {
        const WholeTint columns = x + (WholeTint){0, 1, 2, 3};
        Shares steps;
        Dots before;
        memcpy(&steps, cover + x, sizeof steps);
        memset(cover + x, 0, sizeof steps);
        memcpy(&before, ink + x, sizeof before);
        coverage = coverage[3] + running_sums(steps);
        const Shares along = start + brush->slope.x * __builtin_convertvector(columns, Shares);
        const Shares way = tint_at_most((Shares)((WholeTint)along & (along > 0)), 256);
        const Dots shares = whole_shares(tint_at_most((Shares)((Dots)coverage & INT32_MAX), 1) *
                                             (brush->opacity + brush->opacity_gain * way) +
                                         0.5f);
        const Rgb left = rgb_from(wash[x / 2]);
        const Rgb right = rgb_from(wash[x / 2 + 1]);
        const Dots under = before | ((Dots)(before == 0) & (Dots){left, left, right, right});
        const Dots colours =
            mix_dots(brush->from + (Dots){0}, brush->to + (Dots){0}, whole_shares(way));
        const Dots after = dots_choose((Dots)(((WholeTint)shares > 2) & (columns < end)),
                                       INK_PAINT | mix_dots(under, colours, shares), before);
        memcpy(ink + x, &after, sizeof after);
    }
    if (span.first <= span.last)
        cover[end] = cover[span.last] = 0;
    canvas->spans[y] = (RowRange){INT32_MAX, 0};
}

/* What a brush makes of one block. */
static Rgb stamp_colour(const Canvas *canvas, int32_t x, int32_t y, const Brush *brush) {
    const float way =
        clamp_f(brush->start + brush->slope.y * (float)y + brush->slope.x * (float)x, 0, 256);
    const int32_t row = min_i32(canvas_block_rows(canvas, y).first, canvas->height - 1);
    const int32_t column = min_i32(x * (3 - canvas->grain.across), canvas->width - 1);
    const uint32_t ink = canvas->ink[row * canvas->width + column];
    const Rgb under =
        ink != 0 ? ink : rgb_from(canvas->wash[row / 2 * (canvas->width / 2) + column / 2]);
    return mix_quickly(under, mix_quickly(brush->from, brush->to, (uint32_t)way),
                       (uint32_t)(brush->opacity + brush->opacity_gain * way + 0.5f));
}

/* As fill_row, but in blocks, each of which is either the shape's or not. */
static void stamp_row(Canvas *canvas, int32_t y, const Brush *brush, uint32_t kind) {
    const RowRange span = canvas->spans[y];
    const RowRange rows = canvas_block_rows(canvas, y);
    const bool flat = brush->from == brush->to && brush->opacity == 256 && brush->opacity_gain == 0;
    float *cover = cover_row(canvas, y);
    float coverage = 0;
    for (int32_t x = span.first; x <= span.last; x++) {
        coverage += cover[x];
        cover[x] = 0;
        if (fabsf(coverage) >= LEAST_COVERAGE)
            canvas_block(canvas, x, rows,
                         kind | (flat ? brush->from : stamp_colour(canvas, x, y, brush)));
    }
    canvas->spans[y] = (RowRange){INT32_MAX, 0};
}

static void prepare(Canvas *canvas) {
    canvas->cover =
        memory_zeroed((size_t)(canvas->width + 2) * (size_t)canvas->height, sizeof(float));
    canvas->spans = memory_zeroed((size_t)canvas->height, sizeof(RowRange));
    for (int32_t y = 0; y < canvas->height; y++)
        canvas->spans[y].first = INT32_MAX;
}

static void fill_shapes(const Figure *figure, Placement placement, uint32_t kind, Canvas *canvas) {
    if (canvas->width == 0)
        return;
    if (canvas->cover == NULL)
        prepare(canvas);
    for (const Shape *shape = figure->shapes; shape < figure->shapes + figure->shape_count;
         shape++) {
        const Point *corners = figure->points + shape->first;
        Tracer tracer = {canvas, canvas->height, 0};
        Point last = placement_apply(&placement, corners[shape->count - 1]);
        for (uint32_t corner = 0; corner < shape->count; corner++) {
            const Point next = placement_apply(&placement, corners[corner]);
            trace_edge(&tracer, last, next);
            last = next;
        }
        const Brush brush = load_brush(&shape->paint, &placement);
        for (int32_t y = tracer.top; y < tracer.bottom; y++) {
            if (kind == INK_PAINT)
                fill_row(canvas, y, &brush);
            else
                stamp_row(canvas, y, &brush, kind);
        }
    }
}

void figure_paint(const Figure *figure, Placement placement, Canvas *canvas) {
    fill_shapes(figure, placement, INK_PAINT, canvas);
}

void figure_stamp(const Figure *figure, Placement placement, uint32_t kind, Canvas *canvas) {
    const Point block = canvas_block_size(canvas);
    Point *const vectors[] = {&placement.origin, &placement.right, &placement.down};
    for (uint32_t index = 0; index < COUNT_OF(vectors); index++)
        *vectors[index] = (Point){vectors[index]->x / block.x, vectors[index]->y / block.y};
    fill_shapes(figure, placement, kind, canvas);
}
