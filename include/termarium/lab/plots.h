#pragma once

/* Charts printed as lines of text. */

#include "termarium/base/text.h"
#include "termarium/lab/estimate.h"

typedef struct {
    char name[160];
    uint64_t count;
    Estimate estimate;
} Bar;

/* A line for each, with its interval drawn on a common scale. `count_title` heads the counts. */
void plot_intervals(const char *title, const char *count_title, const Bar *bars, uint32_t count,
                    FILE *stream);

typedef struct {
    const char *name;
    const Label *levels;
    uint32_t count;
} Side;

/* `values` has a row for each level of `down`, with NaN where there is none. */
void plot_heat(Side down, Side across, const double *values, FILE *stream);
