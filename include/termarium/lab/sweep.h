#pragma once

#include "cli/cli.h"

#include "termarium/lab/plan.h"
#include "termarium/lab/results.h"

#define VERSION_COLUMN "termarium_version"
#define RULES_COLUMN "rules_version"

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
    uint64_t seed, from;
    Ending ending;
    /* If the table has older columns: where each of them is among today's. */
    uint32_t older[MOST_RESULT_COLUMNS];
    uint32_t older_count;
    NameList made;   /* the folders that were not there before */
    bool takes_over; /* a folder holds another sweep's files, and --force was given */
} Sweep;

/* sweep_run.c */
/* Gives the table its header and mark. It founds a world, to find what would fail them all. */
bool sweep_describe(Sweep *sweep, Results *results, Error *error);
/* Takes the header of an earlier table of this sweep, if rows can still be written in it. */
void sweep_adopt_columns(Sweep *sweep, const Results *earlier, Results *results);
/*
 * Appends the run's line, and gives the time that the world itself took. A run that has a row
 * already must reach that row's hash.
 */
bool sweep_run(const Sweep *sweep, uint32_t run, const Results *results, Buffer *line,
               double *seconds, Error *error);

/* sweep_folders.c: for --series and --saves. */
bool sweep_folders_make(Sweep *sweep, Error *error);
void sweep_folders_unmake(const Sweep *sweep);
/* Refuses folders whose files are not this sweep's to replace. `earlier` is its table so far. */
bool sweep_folders_check(Sweep *sweep, Label mark, const Results *earlier, Error *error);
bool sweep_folders_label(const Sweep *sweep, Label mark, Error *error);
/* Whether the run has every file that is asked for. */
bool sweep_folders_hold(const Sweep *sweep, uint32_t run);
/* The run's file for one of those options, unless another sweep has taken the folder since. */
bool sweep_file(const Sweep *sweep, OptionId id, uint32_t run, Label mark, FilePath *path,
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
