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

/*
 * Rows are rewritten in place, so each thread works from copies of the old ones: three that roll
 * down its band, and the first row of the band below. A copy has its ends wrapped on either side.
 */
enum { ROLLING_LINES = 3, LINE_BELOW_BAND = 3, LINES_PER_SET = 4, LINE_MARGIN = 2 * MAX_LANES };

typedef struct {
    uint16_t *u, *v;
} Line;

static inline size_t line_stride(const Water *water) {
    return round_up((uint32_t)water->nutrient.width + 1, LINE_MARGIN) + (size_t)LINE_MARGIN;
}

static inline Line water_line(const Water *water, uint32_t set, uint32_t line) {
    uint16_t *u = water->lines + (size_t)(set * LINES_PER_SET + line) * 2 * line_stride(water);
    return (Line){u + LINE_MARGIN, u + line_stride(water) + LINE_MARGIN};
}

static inline Line water_row(const Water *water, uint32_t row) {
    const size_t start = row * (size_t)water->nutrient.width;
    return (Line){water->substrate.cells + start, water->nutrient.cells + start};
}

/* Lines 0 and 1 must hold the row above the band and its first row. */
typedef void ReactKernel(void *reaction, Part rows);
KERNEL_DECLARE(ReactKernel, water_react_rows);

typedef void FadeKernel(Field *field, uint16_t kept);
KERNEL_DECLARE(FadeKernel, field_fade_all);
