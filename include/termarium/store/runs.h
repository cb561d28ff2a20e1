#pragma once

/* Kept runs: a folder each under the state folder, holding the latest save and checkpoints. */

#include "termarium/store/save.h"

#include <time.h>

/* Checks a name that a user gives to a run or a creature; `what` says which. */
bool kept_name_check(const char *what, const char *name, Error *error);

FilePath run_folder(const char *name);
FilePath run_save_path(const char *name);
bool run_exists(const char *name);
NameList run_names(void);
/* An unknown name is a usage error that lists the known ones. */
bool run_require(const char *name, Error *error);

/* Refuses a path inside a run's folder, which only the holder of its lock may write. */
bool runs_check_outside(const char *path, Error *error);

/* The right to write a run. The kernel holds the lock, so none is ever left stale. */
typedef struct {
    Label name;
    int lock; /* negative when not held */
} RunClaim;

bool run_claim(const char *name, RunClaim *claim, Error *error);
/* Makes a folder with this name, or with a number after it if that is taken. */
bool run_claim_new(const char *name, RunClaim *claim, Error *error);
void run_release(RunClaim *claim);
bool run_rename(RunClaim *claim, const char *new_name, Error *error);

typedef struct {
    Label name;
    bool readable; /* there is a summary, if only from the save before */
    bool damaged, in_use;
    SaveSummary summary;
    uint64_t bytes;
    double used; /* when it was last saved or opened, in seconds since 1970 */
} RunInfo;

/* Latest first. The caller frees it. */
RunInfo *runs_list(uint32_t *count);
/* Of this kind, or too damaged to tell; empty if there is none. */
Label runs_latest(const WorldKind *kind);

/*
 * The run's latest world. If that save is damaged this is the best earlier one, and `setback` says
 * so; otherwise its kind is ERROR_NONE.
 */
World *run_load(const char *name, Catalogue catalogue, Engine engine, Error *setback, Error *error);

/* A point in a run: commands order the moments within a tick. */
typedef struct {
    uint64_t tick, commands;
} Moment;

static inline Moment world_moment(const World *world) {
    return (Moment){world->tick, world->commands};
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
bool run_store(const char *run, const Snapshot *snapshot, Moment moment, uint64_t budget,
               Error *error);
/* Gives a new run the other's checkpoints up to a moment, so that it has a past. */
void checkpoints_share(const char *from, const char *to, Moment until);
