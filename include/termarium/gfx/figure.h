#pragma once

/* A drawing made of filled outlines, which can be painted on a canvas or written as SVG. */

#include "termarium/gfx/canvas.h"
#include "termarium/gfx/theme.h"

#include <stdio.h>

typedef struct {
    Point at;
    Rgb colour;
    float opacity;
} PaintEnd;

/* A linear gradient, or one flat colour where its stops are at the same place. */
typedef struct {
    PaintEnd from, to;
} Paint;

static inline Paint paint_flat(Rgb colour, float opacity) {
    return (Paint){{{0, 0}, colour, opacity}, {{0, 0}, colour, opacity}};
}

typedef struct {
    Paint paint;
    uint32_t first, count; /* of the figure's points */
} Shape;

/* Later shapes cover earlier ones. Start from {0}. */
typedef struct {
    float detail; /* dots a unit where it will be shown, so that what cannot be seen is left out */
    Point *points;
    Shape *shapes;
    uint32_t point_count, shape_count, point_capacity, shape_capacity;
} Figure;

void figure_restart(Figure *figure, float detail);
void figure_free(Figure *figure);
/* For one that was built in colours of its own: see theme_recolour. */
void figure_recolour(Figure *figure, const Theme *theme);

/* Starts a shape, and returns its `count` corners for the caller to fill. */
Point *figure_shape(Figure *figure, Paint paint, uint32_t count);
void figure_polygon(Figure *figure, Paint paint, const Point *corners, uint32_t count);
void figure_ellipse(Figure *figure, Paint paint, Point centre, Point radii);

/* A quadratic Bézier curve. */
typedef struct {
    Point from, via, to;
} Curve;

static inline Point curve_at(const Curve *curve, float share) {
    return point_mix(point_mix(curve->from, curve->via, share),
                     point_mix(curve->via, curve->to, share), share);
}

/* Half its width at the start, in the middle and at the end. */
typedef struct {
    float start, middle, end;
} Girth;

void figure_stroke(Figure *figure, Paint paint, Curve curve, Girth girth);

/* Into how many straight pieces to cut a curve this long. */
static inline uint32_t figure_pieces(const Figure *figure, float length, uint32_t most) {
    return min_u32(2 + (uint32_t)(1.1f * sqrtf(length * figure->detail)), most);
}

typedef struct {
    Point least, most;
} Bounds;

Bounds figure_bounds(const Figure *figure);

/* Where a figure's origin and axes fall, and what it is seen through. */
typedef struct {
    Point origin, right, down;
    Rgb haze;
    float haziness;
} Placement;

static inline Point placement_apply(const Placement *placement, Point at) {
    return (Point){placement->origin.x + at.x * placement->right.x + at.y * placement->down.x,
                   placement->origin.y + at.x * placement->right.y + at.y * placement->down.y};
}

/* Upright, in the middle of a frame and as large as fits. */
Placement placement_fitting(Bounds bounds, Bounds frame);

void figure_paint(const Figure *figure, Placement placement, Canvas *canvas);
/* With hard edges, in whole blocks of a crisp canvas's grain and one `kind` of ink. */
void figure_stamp(const Figure *figure, Placement placement, uint32_t kind, Canvas *canvas);
/* As elements for an SVG document. Figures in one document need different `number`s. */
void figure_write_svg(const Figure *figure, Placement placement, uint32_t number, FILE *stream);
