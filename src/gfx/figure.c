#include "termarium/gfx/figure.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PIECES = 32 };

void figure_restart(Figure *figure, float detail) {
    figure->detail = detail;
    figure->point_count = figure->shape_count = 0;
}

void figure_free(Figure *figure) {
    free(figure->points);
    free(figure->shapes);
    *figure = (Figure){0};
}

void figure_recolour(Figure *figure, const Theme *theme) {
    if (theme_has_every_hue(theme))
        return;
    for (uint32_t shape = 0; shape < figure->shape_count; shape++) {
        Paint *paint = &figure->shapes[shape].paint;
        paint->from.colour = theme_recolour(theme, paint->from.colour);
        paint->to.colour = theme_recolour(theme, paint->to.colour);
    }
}

Point *figure_shape(Figure *figure, Paint paint, uint32_t count) {
    if (figure->shape_count == figure->shape_capacity) {
        figure->shape_capacity = 2 * figure->shape_capacity + 64;
        figure->shapes = memory_grown(figure->shapes, figure->shape_capacity * sizeof(Shape));
    }
    if (figure->point_count + count >= figure->point_capacity) {
        figure->point_capacity = 2 * (figure->point_count + count) + 512;
        figure->points = memory_grown(figure->points, figure->point_capacity * sizeof(Point));
    }
    figure->shapes[figure->shape_count++] = (Shape){paint, figure->point_count, count};
    figure->point_count += count;
    return figure->points + figure->point_count - count;
}

void figure_polygon(Figure *figure, Paint paint, const Point *corners, uint32_t count) {
    memcpy(figure_shape(figure, paint, count), corners, count * sizeof *corners);
}

void figure_ellipse(Figure *figure, Paint paint, Point centre, Point radii) {
    const uint32_t count = 2 * figure_pieces(figure, 2 * (radii.x + radii.y), MOST_PIECES);

    Point *corners = figure_shape(figure, paint, count);
    for (uint32_t corner = 0; corner < count; corner++) {
        const Point spoke = point_heading((float)corner / (float)count);
        corners[corner] = (Point){centre.x + spoke.x * radii.x, centre.y + spoke.y * radii.y};
    }
}

void figure_stroke(Figure *figure, Paint paint, Curve curve, Girth girth) {
    const float length = fabsf(curve.to.x - curve.from.x) + fabsf(curve.to.y - curve.from.y);
    const uint32_t pieces = figure_pieces(figure, length / 2, MOST_PIECES);
    const float bulge = 2 * girth.middle - (girth.start + girth.end) / 2;
    Point *corners = figure_shape(figure, paint, 2 * pieces + 2);
    for (uint32_t piece = 0; piece <= pieces; piece++) {
        const float share = (float)piece / (float)pieces;
        const Point a = point_mix(curve.from, curve.via, share);
        const Point b = point_mix(curve.via, curve.to, share);
        const Point aside = {a.y - b.y, b.x - a.x};
        const float half =
            lerp(lerp(girth.start, bulge, share), lerp(bulge, girth.end, share), share) /
            sqrtf(aside.x * aside.x + aside.y * aside.y + 1e-9f);
        corners[piece] = point_along(point_mix(a, b, share), aside, half);
        corners[2 * pieces + 1 - piece] = point_along(point_mix(a, b, share), aside, -half);
    }
}

Bounds figure_bounds(const Figure *figure) {
    Bounds bounds = {{0, 0}, {0, 0}};
    for (const Point *at = figure->points; at < figure->points + figure->point_count; at++) {
        bounds.least = (Point){min_f(bounds.least.x, at->x), min_f(bounds.least.y, at->y)};
        bounds.most = (Point){max_f(bounds.most.x, at->x), max_f(bounds.most.y, at->y)};
    }
    return bounds;
}

Placement placement_fitting(Bounds bounds, Bounds frame) {
    const float scale =
        max_f(min_f((frame.most.x - frame.least.x) / max_f(bounds.most.x - bounds.least.x, 1),
                    (frame.most.y - frame.least.y) / max_f(bounds.most.y - bounds.least.y, 1)),
              0);
    return (Placement){.origin = point_along(point_mix(frame.least, frame.most, 0.5f),
                                             point_mix(bounds.least, bounds.most, 0.5f), -scale),
                       .right = {scale, 0},
                       .down = {0, scale}};
}
