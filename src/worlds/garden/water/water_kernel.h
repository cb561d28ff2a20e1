#pragma once

#include "water.h"

/*
 * With m the mean of a cell's four neighbours, a step is
 *     u' = u_spread m(u) + u_kept u + feed - pace u v v
 *     v' = v_spread m(v) + v_kept v        + pace u v v
 */
typedef struct {
    Water *water;
    const uint16_t *map; /* which of the `count` rates each cell has; NULL for the first */
    uint32_t count;
    uint16_t u_spread, v_spread, pace;
    uint16_t u_kept[MOST_CHEMISTRIES], v_kept[MOST_CHEMISTRIES], feed[MOST_CHEMISTRIES];
} Reaction;

/* Rows are rewritten in place, so each thread has copies of the old ones on either side of its
 * band. */
enum { LINE_ABOVE, LINE_BELOW, LINES_PER_SET };

typedef struct {
    uint16_t *u, *v;
} Line;

static inline size_t line_stride(const Water *water) {
    return round_up((uint32_t)water->nutrient.width, 2 * MAX_LANES);
}

static inline Line water_line(const Water *water, uint32_t set, uint32_t line) {
    uint16_t *u = water->lines + (size_t)(set * LINES_PER_SET + line) * 2 * line_stride(water);
    return (Line){u, u + line_stride(water)};
}

static inline Line water_row(const Water *water, uint32_t row) {
    const size_t start = row * (size_t)water->nutrient.width;
    return (Line){water->substrate.cells + start, water->nutrient.cells + start};
}

/* The band's lines must be filled. */
typedef void ReactKernel(void *reaction, Part rows);
KERNEL_DECLARE(ReactKernel, water_react_rows);

typedef void FadeKernel(Field *field, uint16_t kept);
KERNEL_DECLARE(FadeKernel, field_fade_all);
