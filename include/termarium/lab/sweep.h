#pragma once

#include "termarium/lab/plan.h"
#include "termarium/lab/results.h"
#include "termarium/run/tick_loop.h"

#define VERSION_COLUMN "termarium_version"
#define RULES_COLUMN "rules_version"
#define LOAD_COLUMN "load"
#define LOAD_TICK_COLUMN "load_tick"
#define LOAD_COMMANDS_COLUMN "load_commands"

/* What the runs of one preset and one script start from, before anything else is varied. */
typedef struct {
    Recipe recipe;
    const void *context; /* for `found` */
    const Script *script;
    Ending ending;
    Buffer settings; /* the columns that all its rows share, spelled once */
} Base;

/* Something that a row records besides the recipe, such as a script's path. */
typedef struct {
    const char *column;
    const char *value; /* NULL leaves the column out */
} RowInput;

enum { ROW_INPUT_COUNT = 8 };

typedef enum { FOLDER_SERIES, FOLDER_SAVES, FOLDER_COUNT } SweepFolder;

/* What decides a sweep's rows, and where its files go. */
typedef struct {
    /* Makes a run's world. A `trial` is made beforehand, and may be checked and reported on. */
    World *(*found)(const void *context, const Recipe *recipe, bool trial, Error *error);
    World *start; /* of which every run is a copy, or NULL if they are new */
    RowInput inputs[ROW_INPUT_COUNT];
    const char *table;
    const char *folders[FOLDER_COUNT]; /* NULL if not asked for */
    bool forced;

    Plan plan;
    Base *bases; /* for each preset, one for each script */
    uint32_t base_count;
    uint64_t seed, from;
    /* If the table has older columns: where each of them is among today's. */
    uint32_t older[MOST_RESULT_COLUMNS];
    uint32_t older_count;
    NameList made;   /* the folders that were not there before */
    bool takes_over; /* a folder holds another sweep's files, and --force was given */
} Sweep;

/* sweep_run.c */
uint64_t sweep_seed(const Sweep *sweep, uint32_t run);
Recipe sweep_recipe(const Sweep *sweep, uint32_t run);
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
/* The run's file for one of those folders, unless another sweep has taken the folder since. */
bool sweep_file(const Sweep *sweep, SweepFolder id, uint32_t run, Label mark, FilePath *path,
                Error *error);
