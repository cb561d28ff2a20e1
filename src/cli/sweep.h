#pragma once

#include "cli.h"

#include "termarium/run/plan.h"
#include "termarium/store/results.h"

/* What runs start from, before anything is varied. */
typedef struct {
    Recipe recipe;
    Buffer settings; /* the columns that all its rows share, spelled once */
} Base;

/* What decides a sweep's rows. */
typedef struct {
    Launch launch;
    Plan plan;
    Base *bases; /* one for each preset that is varied, or just one */
    uint32_t base_count;
    uint64_t seed, last_tick, from;
    Stops stops;
} Sweep;

/* sweep_run.c */
/* Gives the table its header and mark. It founds a world, to find what would fail them all. */
bool sweep_describe(Sweep *sweep, Results *results, Error *error);
/* Appends the run's line, and gives the time that the world itself took. */
bool sweep_run(const Sweep *sweep, uint32_t run, Label mark, Buffer *line, double *seconds,
               Error *error);

/* The options that a row records besides the recipe, each under this column if it was given. */
typedef struct {
    const char *column;
    OptionId option;
} RowOption;

enum { ROW_OPTION_COUNT = 5 };
extern const RowOption row_options[ROW_OPTION_COUNT];

/* summary.c */
typedef struct {
    uint32_t jobs;
    double seconds;     /* from start to finish */
    double run_seconds; /* in the worlds themselves, summed over the jobs */
} Timing;

/* Whether --stat names columns of the table. */
bool summary_check(const Results *results, const Options *options, Error *error);
/* Means and intervals, as charts or JSON. `timing` may be NULL. */
void summary_print(const Results *results, const Options *options, const Timing *timing,
                   FILE *stream);
