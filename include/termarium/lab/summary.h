#pragma once

/* What a sweep found: each cell's mean and interval. */

#include "termarium/lab/plots.h"
#include "termarium/lab/results.h"
#include "termarium/store/export/table.h"

typedef struct {
    uint32_t jobs;
    double seconds;     /* from start to finish */
    double run_seconds; /* in the worlds themselves, summed over the jobs */
} Timing;

/* Whether `stats` names columns of the table, with commas between; NULL means the population. */
bool summary_check(const Results *results, const char *stats, Error *error);
/* As charts or JSON. `timing` may be NULL. */
void summary_print(const Results *results, const char *stats, bool as_json, const Timing *timing,
                   Console console);
/* The mean under this name, then "low" and "high". */
void add_estimate(Table *table, const char *name, Estimate estimate);
