#pragma once

/* A white sheet that takes shapes, lines and text, and becomes an SVG or a PNG. */

#include "lettering.h"

#include "termarium/store/export/charts.h"

typedef struct {
    ChartFormat format;
    FILE *stream;
    Point size;
    Lettering *lettering;
    Canvas canvas;
    Figure figure;
} Paper;

/* Call paper_begin once the size is known, and paper_finish in any case if this succeeds. */
bool paper_open(Paper *paper, ChartFormat format, FILE *stream, Error *error);
void paper_begin(Paper *paper, Point size, const char *title);
bool paper_finish(Paper *paper, Error *error);

void paper_fill(Paper *paper, const Point *corners, uint32_t count, Rgb colour, float opacity);
void paper_box(Paper *paper, Bounds box, Rgb colour, float opacity);
void paper_dot(Paper *paper, Point centre, float radius, Rgb colour);
/* It breaks at any point whose y is NaN. */
void paper_line(Paper *paper, const Point *points, uint32_t count, Rgb colour, float width);
void paper_rule(Paper *paper, Point from, Point to, Rgb colour, float width);

typedef struct {
    float size;
    Rgb colour;
    enum { ALIGN_START, ALIGN_MIDDLE, ALIGN_END } align;
    bool climbs; /* it reads from the bottom up */
} Type;

/* `at` is on the middle of its height. The text may come from anyone. */
void paper_text(Paper *paper, Point at, Type type, const char *text);
float paper_text_width(const Paper *paper, float size, const char *text);
/* That type, made smaller if the text would be wider than `room`. */
Type paper_fitted(const Paper *paper, Type type, const char *text, float room);
