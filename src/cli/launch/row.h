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
