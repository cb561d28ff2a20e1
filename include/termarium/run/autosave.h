#pragma once

/* Saves a world as it goes, on a thread of its own, to a kept run or to a file. */

#include "termarium/store/saves/runs.h"

#include <pthread.h>
#include <stdatomic.h>

typedef enum { KEEPING_AUTOSAVE, KEEPING_DISK_BUDGET, KEEPING_COUNT } KeepingOption;

extern const ParamTable keeping_table;

/* Whatever makes a save out of date. */
typedef struct {
    Moment moment;
    Values view;
    Label preset;
} Stamp;

typedef struct {
    Values settings;
    RunClaim run;       /* its folder is made at the first save, and again if it goes missing */
    FilePath file;      /* instead of a run, if not empty */
    double disk_budget; /* the run's own; with NaN, that of the settings holds */
    Buffer script;      /* the text of the run's own */
    bool script_saved;

    bool has_saved;
    Stamp saved;
    double due;
    Error failure; /* of the last try; its kind is ERROR_NONE if that went well */

    bool writing; /* until the thread is joined, the rest are its own */
    pthread_t thread;
    atomic_bool finished;
    Snapshot snapshot;
    Stamp being_saved;
    Error outcome;
} Keeper;

/* For a new run; it gets this name or, if that is taken, one like it. */
void keeper_open_new(Keeper *keeper, Values settings, const char *name);
/* For a new run with the budget and script of another, and a name like its. */
void keeper_open_branch(Keeper *keeper, Values settings, const char *parent);
/* For a run that `world` has just been loaded from, which becomes the latest. It takes over the
 * claim. */
void keeper_open_kept(Keeper *keeper, Values settings, RunClaim run, const World *world);
void keeper_open_file(Keeper *keeper, Values settings, const char *path);
/* Waits for a save that is under way, but starts none. */
void keeper_close(Keeper *keeper);

/* Gives the run a budget of its own, unless that is NaN, and a script's text, unless that is NULL.
 */
void keeper_amend(Keeper *keeper, const World *world, double disk_budget, const Buffer *script);

bool keeper_is_current(const Keeper *keeper, const World *world);
/* Starts a save if one is due, and takes note of one that has ended. */
void keeper_update(Keeper *keeper, World *world, double now);
/* When keeper_update next has work; INFINITY while nothing changes. */
double keeper_next_work(const Keeper *keeper, const World *world, double now);
/* Starts a save now, if anything has changed. */
void keeper_save(Keeper *keeper, World *world);
/* The same, but waits for the result. */
bool keeper_flush(Keeper *keeper, World *world, Error *error);
