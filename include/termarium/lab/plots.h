#pragma once

/* Charts printed as lines of text. */

#include "termarium/base/text.h"
#include "termarium/lab/estimate.h"

/* A stream, and what can be shown there. */
typedef struct {
    FILE *stream;
    int32_t columns;
    bool blocks, coloured;
} Console;

typedef struct {
    char name[160];
    uint64_t count;
    Estimate estimate;
} Bar;

/* A line for each, with its interval drawn on a common scale. `count_title` heads the counts. */
void plot_intervals(const char *title, const char *count_title, const Bar *bars, uint32_t count,
                    Console console);
/* The same for differences between pairs, with signs, and with zero marked on the scale. */
void plot_differences(const char *title, const Bar *bars, uint32_t count, Console console);

typedef struct {
    const char *name;
    const Label *levels;
    uint32_t count;
} Side;

/* `values` has a row for each level of `down`, with NaN where there is none. */
void plot_heat(Side down, Side across, const double *values, Console console);
