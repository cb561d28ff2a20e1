#pragma once

/*
 * Saves a world as it goes, on a thread of its own, to a kept run or to a file. Between whole saves
 * a kept run gets only a journal.
 */

#include "termarium/run/script/script.h"
#include "termarium/store/saves/journal.h"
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
    uint64_t namings;
} Stamp;

enum { RECENT_SNAPSHOTS = 2 };

typedef struct {
    Values settings;
    RunClaim run;           /* its folder is made at the first save, and again if it goes missing */
    FilePath file;          /* instead of a run, if not empty */
    double disk_budget;     /* the run's own; with NaN, that of the settings holds */
    Buffer script;          /* the text of the run's own */
    FilePath script_folder; /* in which that was given; empty if that is not known */
    bool script_saved;
    Label behind; /* a run that is to stay more recent than this one; or empty */

    bool awaited; /* another process is waiting for the run */
    bool has_saved;
    Stamp saved;                       /* in full or in the journal */
    SaveSummary base;                  /* of the latest whole save */
    double base_time;                  /* NaN until the first update after it */
    Snapshot recent[RECENT_SNAPSHOTS]; /* of the last moments to be journalled, latest first */
    double due;
    uint64_t post_due, run_up_due; /* ticks that are saved whatever the time; 0 for none */
    Error failure;                 /* of the last try; its kind is ERROR_NONE if that went well */
    int alarm;                     /* the lock that shows others that it is failing; or NO_LOCK */

    bool writing; /* until its outcome is noted, the rest are the thread's own */
    bool has_thread;
    pthread_t thread;
    atomic_bool finished;
    Snapshot snapshot;
    bool journalling;
    SaveJournal journal;
    Stamp being_saved;
    Error outcome;
    uint64_t next_post;
} Autosave;

/* For a new run; it gets this name or, if that is taken, one like it. */
void autosave_open_new(Autosave *autosave, Values settings, const char *name);
/* The same, with the budget and script of another run, and its checkpoints from before `parting`.
 */
void autosave_open_branch(Autosave *autosave, Values settings, const char *name, const char *parent,
                          Moment parting);
/* For a run that `world` has just been loaded from, which becomes the latest. It takes over the
 * claim. */
void autosave_open_kept(Autosave *autosave, Values settings, RunClaim run, const World *world);
void autosave_open_file(Autosave *autosave, Values settings, const char *path);
/* Waits until no thread is writing. The next update still takes note of how that went. */
void autosave_rest(Autosave *autosave);
/* Waits for a save that is under way, but starts none. */
void autosave_close(Autosave *autosave);

/* Gives the run a budget of its own, unless that is NaN, and a script, unless that is NULL. */
void autosave_amend(Autosave *autosave, const World *world, double disk_budget,
                    const Script *script);

/* Asks for a save shortly before a distant tick, so that the last seconds are quick to see again.
 */
void autosave_expect_end(Autosave *autosave, const World *world, uint64_t tick);

/* Has the next update save, without waiting for the interval. */
void autosave_hurry(Autosave *autosave);

/* Starts a save if one is due, and takes note of one that has ended. */
void autosave_update(Autosave *autosave, World *world, double now);
/* When autosave_update next has work; INFINITY while nothing changes. */
double autosave_next_work(const Autosave *autosave, const World *world, double now);
/* Makes a moment of the last minute or so quick to go back to. */
void autosave_prepare_past(Autosave *autosave, uint64_t tick);
/* Starts a whole save now, unless there is one of the world as it is. */
void autosave_save(Autosave *autosave, World *world);
/* The same, but waits for the result. */
bool autosave_flush(Autosave *autosave, World *world, Error *error);
