#pragma once

/* Kept runs: a folder each under the state folder, holding the latest save and checkpoints. */

#include "termarium/store/lock.h"
#include "termarium/store/saves/bin.h"
#include "termarium/store/saves/holders.h"
#include "termarium/store/saves/save.h"

#include <time.h>

/* Checks a name that a user gives to a run or a creature; `what` says which. */
bool kept_name_check(const char *what, const char *name, Error *error);

FilePath runs_folder(void);
FilePath run_folder(const char *name);
FilePath run_file(const char *name, const char *file);
FilePath run_save_path(const char *name);
FilePath run_lock_path(const char *name);
bool run_exists(const char *name);
NameList run_names(void);
/* An unknown name is a usage error that lists the known ones. */
bool run_require(const char *name, Error *error);

/* Refuses a path inside a run's folder, which only the holder of its lock may write. */
bool runs_check_outside(const char *path, Error *error);

/* The right to write a run. */
typedef struct {
    Label name;
    int lock; /* or NO_LOCK */
} RunClaim;

bool run_claim(const char *name, RunClaim *claim, Error *error);
/* Makes a folder with this name, or with a number after it if that is taken. */
bool run_claim_new(const char *name, RunClaim *claim, Error *error);
void run_release(RunClaim *claim);
bool run_rename(RunClaim *claim, const char *new_name, Error *error);
/* Frees the name of a run that nobody has open, by giving it a number. Returns what it is called.
 */
Label run_set_aside(const char *name);

/* Moves a run that nobody has open to the bin. */
bool run_remove(const char *name, FilePath *binned, Error *error);
/* The last removed of that name, which gets a number if the name is now taken. */
bool run_restore(const char *name, Label *restored, Error *error);
NameList run_names_removed(void);
/* Deletes the runs whose time in the bin is up, and puts there any that 0.1.0 left hidden. */
void runs_tidy(void);

#define MOST_DISK_BUDGET 1e6

/* Kept in a file, since a copy or a backup changes file times, and a clock may be set back. */
typedef struct {
    Label world;
    uint64_t turn;      /* the latest run has the highest; 0 if it has no notes */
    uint64_t used;      /* in seconds since 1970 */
    double disk_budget; /* in MB; NaN if it has none of its own */
} RunNotes;

RunNotes run_notes_read(const char *run);
/* Writes the notes, and makes it the latest run, or else the one before the run named `behind`. */
bool run_note_use(const char *run, const char *world, double disk_budget, const char *behind,
                  Error *error);
FilePath run_script_path(const char *run);
/* Where the files that its script names are. It is empty if the release that kept it did not say.
 */
FilePath run_script_folder(const char *run);
/* With an empty text, the run is left with no script. */
bool run_keep_script(const char *run, const Buffer *text, const char *folder, Error *error);

typedef enum { RUN_KEPT, RUN_OPEN, RUN_BACKGROUND, RUN_UNSAVED, RUN_DAMAGED, RUN_REMOVED } RunState;

typedef struct {
    Label name;
    RunState state;
    Holder holder;
    SaveSummary summary; /* of the latest save that has one; its world is empty if unknown */
    FilePath save;
    uint64_t bytes, turn;
    double used; /* when it was last saved, opened or removed, in seconds since 1970 */
} RunInfo;

/* Latest first. The caller frees both. */
RunInfo *runs_list(uint32_t *count);
RunInfo *runs_list_removed(uint32_t *count);
/* Of this kind; empty if there is none. */
Label runs_latest(const WorldKind *kind);

/*
 * The run's latest world. If that save is damaged this is the best earlier one, and `setback` says
 * so, as it does for save_recover.
 */
World *run_load(const char *name, Catalogue catalogue, Engine engine, Error *setback, Error *error);

/* A point in a run: commands order the moments within a tick. */
typedef struct {
    uint64_t tick, commands;
} Moment;

static inline Moment world_moment(const World *world) {
    return (Moment){world->tick, world->commands};
}

static inline Moment summary_moment(const SaveSummary *summary) {
    return (Moment){summary->tick, summary->commands};
}

static inline int moment_compare(Moment a, Moment b) {
    if (a.tick != b.tick)
        return a.tick < b.tick ? -1 : 1;
    return (a.commands > b.commands) - (a.commands < b.commands);
}

typedef struct {
    Moment moment;
    SaveSummary summary;
    uint64_t bytes;
    double written;
} Checkpoint;

FilePath checkpoint_path(const char *run, Moment moment);
/* Oldest first, and only those whose headers can be read. The caller frees it. */
Checkpoint *checkpoints_list(const char *run, uint32_t *count);
/* Saves a run, keeps that as a checkpoint, and thins the older ones to `budget` bytes. */
bool run_store(const char *run, const Snapshot *snapshot, uint64_t budget, Error *error);
/* Keeps an earlier moment of the run as well, if it can. */
void checkpoint_add(const char *run, const Snapshot *snapshot);
/* The tick by which the run needs another, if its past is to stay quick to reach. */
uint64_t checkpoints_next_due(const char *run, uint64_t budget);
/* Gives a new run the other's checkpoints up to a moment, so that it has a past. */
void checkpoints_share(const char *from, const char *to, Moment until);
