#pragma once

#include "termarium/gfx/camera.h"
#include "termarium/gfx/canvas.h"
#include "termarium/world/archive.h"

/*
 * A quantity spread over a torus, in fractions of FIELD_ONE. Sixteen bits double the cells in a
 * vector and halve a save, and there is no denormal or NaN to guard against.
 */
#define FIELD_ONE 65536.0f

typedef struct {
    int32_t width, height;
    uint16_t *cells; /* row by row, with room for the widest vector at either end */
} Field;

static inline size_t field_area(const Field *field) {
    return (size_t)field->width * (size_t)field->height;
}

static inline uint16_t field_level(float share) {
    return (uint16_t)clamp_f(share * FIELD_ONE + 0.5f, 0, UINT16_MAX);
}

static inline void field_add(uint16_t *cell, int32_t amount) {
    *cell = (uint16_t)clamp_i32(*cell + amount, 0, UINT16_MAX);
}

Field field_create(int32_t width, int32_t height, uint16_t level);
void field_free(Field *field);
/* When reading, this creates the field once the record is known to fit. */
void field_visit(Field *field, int32_t width, int32_t height, const char *name, Archive *archive);

typedef struct {
    double mean;  /* from 0 to 1 */
    double cover; /* the share of cells above the threshold */
} FieldSummary;

FieldSummary field_summarise(const Field *field, uint16_t threshold);

/* The cells of a disc: `for (Disc d = field_disc(...); disc_next(&d);) use(d.cell);` */
typedef struct {
    const Field *field;
    int32_t x, y, radius, dx, dy;
    size_t cell;
} Disc;

Disc field_disc(const Field *field, uint32_t centre, int32_t radius);
bool disc_next(Disc *disc);

/* Both average the field over each pixel, or interpolate it where cells are larger than pixels. */
/* Replaces the wash; the ramp spans levels 0 to `full`. */
void field_paint(const Field *field, Canvas *canvas, const Camera *camera, const Ramp *ramp,
                 float full);
/* The same, but over the wash: the spare lane of each entry is its opacity. */
void field_overlay(const Field *field, Canvas *canvas, const Camera *camera, const Ramp *ramp,
                   float full);
/* Tints the wash, by `opacity` at level `full` and above. */
void field_stain(const Field *field, Canvas *canvas, const Camera *camera, Rgb colour, float full,
                 float opacity);
