#pragma once

#include "cli/cli.h"

#include "termarium/lab/sweep.h"

/* The options that a row records besides the recipe, each under this column if it was given. */
typedef struct {
    const char *column;
    OptionId option;
} RowOption;

extern const RowOption row_options[ROW_INPUT_COUNT];

/* Whether the run is a sweep's row, just as the sweep ran it. */
static inline bool row_is_exact(const Options *options) {
    return option_given(options, OPT_ROW) && options->row.overridden_by == NULL;
}

/* The moment of --load's world at which the row started, or NULL. */
static inline const Moment *row_start(const Options *options) {
    return options->row.own_load ? &options->row.start : NULL;
}

/* Where the rows of a table started. False unless it has some, which started from that source. */
bool table_start(const char *path, const char *source, Moment *start);
