#include "termarium/world/space/field.h"

#include <stdlib.h>

/* A pixel wider than this many cells is sampled, so the cost follows the canvas, not the world. */
enum { MOST_TAPS = 6 };

/* The cells along one axis that a pixel covers, and the share of it that each fills. */
typedef struct {
    int32_t cell[MOST_TAPS];
    float weight[MOST_TAPS];
} Taps;

typedef struct {
    float start; /* the canvas's edge, in cells */
    float pitch; /* cells for each pixel */
    int32_t cells, tap_count;
    bool walled;
} Axis;

typedef struct {
    const Field *field;
    Axis across, down;
    int32_t width;
    Taps *columns;
    float *blend;  /* the rows under one line of pixels, mixed */
    float *levels; /* that line of pixels */
} Sampler;

static Axis axis_make(float centre, float dots, float world, float scale, int32_t cells,
                      bool walled) {
    const float per_unit = (float)cells / world;
    const float pitch = 2 / scale * per_unit;
    return (Axis){(centre - dots / 2 / scale) * per_unit, pitch, cells,
                  min_i32((int32_t)ceilf(pitch) + 1, MOST_TAPS), walled};
}

/* A box no narrower than a cell: an area average when zoomed out, linear when zoomed in. */
static Taps taps_for(Axis axis, int32_t pixel) {
    const float span = max_f(axis.pitch, 1);
    const float from = axis.start + ((float)pixel + 0.5f) * axis.pitch - span / 2;
    const bool sampled = span > MOST_TAPS - 1;
    Taps taps = {{0}, {0}};
    for (int32_t tap = 0; tap < axis.tap_count; tap++) {
        const int32_t cell = sampled ? floor_i32(from + ((float)tap + 0.5f) * span / MOST_TAPS)
                                     : floor_i32(from) + tap;
        const float overlap = min_f(from + span, (float)cell + 1) - max_f(from, (float)cell);
        taps.cell[tap] = wrap_i32(cell, axis.cells);
        taps.weight[tap] = sampled ? 1.0f / MOST_TAPS : max_f(overlap, 0) / span;
        if (axis.walled && cell != taps.cell[tap])
            taps.weight[tap] = 0;
    }
    return taps;
}

static Sampler sampler_open(const Field *field, const Canvas *canvas, const Camera *camera) {
    const float scale = camera_scale(camera);
    const int32_t width = canvas->width / 2;
    Sampler sampler = {.field = field,
                       .across = axis_make(camera->centre.x, camera->canvas.x, camera->world.x,
                                           scale, field->width, camera->walled),
                       .down = axis_make(camera->centre.y, camera->canvas.y, camera->world.y, scale,
                                         field->height, camera->walled),
                       .width = width,
                       .columns = memory_zeroed((size_t)width, sizeof(Taps)),
                       .blend = memory_zeroed((size_t)field->width, sizeof(float)),
                       .levels = memory_zeroed((size_t)width, sizeof(float))};
    for (int32_t x = 0; x < width; x++)
        sampler.columns[x] = taps_for(sampler.across, x);
    return sampler;
}

static void sampler_close(Sampler *sampler) {
    free(sampler->columns);
    free(sampler->blend);
    free(sampler->levels);
}

static inline void sum_taps(Sampler *sampler, int32_t count) {
    const float *blend = sampler->blend;
    for (int32_t x = 0; x < sampler->width; x++) {
        const Taps *taps = &sampler->columns[x];
        float level = 0;
#pragma GCC unroll 6
        for (int32_t tap = 0; tap < count; tap++)
            level += blend[taps->cell[tap]] * taps->weight[tap];
        sampler->levels[x] = min_f(level, 1);
    }
}

/* One line of pixels, as shares of `full` up to 1. */
static const float *sampler_line(Sampler *sampler, int32_t y, float full) {
    const Taps rows = taps_for(sampler->down, y);
    const int32_t cells = sampler->field->width;
    float *restrict blend = sampler->blend;
    for (int32_t x = 0; x < cells; x++)
        blend[x] = 0;
    for (int32_t tap = 0; tap < sampler->down.tap_count; tap++) {
        const uint16_t *row = sampler->field->cells + (ptrdiff_t)rows.cell[tap] * cells;
        const float weight = rows.weight[tap] / (full * FIELD_ONE);
        for (int32_t x = 0; weight > 0 && x < cells; x++)
            blend[x] += (float)row[x] * weight;
    }
    /* A fixed count lets the usual cases be unrolled. */
    if (sampler->across.tap_count <= 2)
        sum_taps(sampler, 2);
    else if (sampler->across.tap_count <= 4)
        sum_taps(sampler, 4);
    else
        sum_taps(sampler, MOST_TAPS);
    return sampler->levels;
}

void field_paint(const Field *field, Canvas *canvas, const Camera *camera, const Ramp *ramp,
                 float full) {
    Sampler sampler = sampler_open(field, canvas, camera);
    Tint *pixel = canvas->wash;
    for (int32_t y = 0; y < canvas->height / 2; y++) {
        const float *levels = sampler_line(&sampler, y, full);
        for (int32_t x = 0; x < sampler.width; x++)
            *pixel++ = ramp->entries[(int32_t)(levels[x] * (RAMP_SIZE - 1))];
    }
    sampler_close(&sampler);
}

void field_overlay(const Field *field, Canvas *canvas, const Camera *camera, const Ramp *ramp,
                   float full) {
    Sampler sampler = sampler_open(field, canvas, camera);
    Tint *pixel = canvas->wash;
    for (int32_t y = 0; y < canvas->height / 2; y++) {
        const float *levels = sampler_line(&sampler, y, full);
        for (int32_t x = 0; x < sampler.width; x++, pixel++) {
            const Tint entry = ramp->entries[(int32_t)(levels[x] * (RAMP_SIZE - 1))];
            *pixel = tint_mix(*pixel, entry, entry[3]);
        }
    }
    sampler_close(&sampler);
}

void field_stain(const Field *field, Canvas *canvas, const Camera *camera, Rgb colour, float full,
                 float opacity) {
    Sampler sampler = sampler_open(field, canvas, camera);
    const Tint tint = tint_from(colour);
    Tint *pixel = canvas->wash;
    for (int32_t y = 0; y < canvas->height / 2; y++) {
        const float *levels = sampler_line(&sampler, y, full);
        for (int32_t x = 0; x < sampler.width; x++, pixel++)
            *pixel = tint_mix(*pixel, tint, levels[x] * opacity);
    }
    sampler_close(&sampler);
}
