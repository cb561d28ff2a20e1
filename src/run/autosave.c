#include "termarium/run/autosave.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* An SD card should not be worn out by a world left running for months. */
#define BYTES_PER_SECOND 10000.0
/* Up to this size, which takes in a usual garden, a save keeps to the interval asked for. */
#define ORDINARY_SAVE_BYTES 700000.0
#define POLLING_SECONDS 0.05

static const Param rows[KEEPING_COUNT] = {
    [KEEPING_AUTOSAVE] = {"autosave", "Keeping", PARAM_RANGE(0.01, 86400, 0, 30),
                          .help = "Seconds between saves; stretched for large worlds"},
    [KEEPING_DISK_BUDGET] = {"disk_budget", "Keeping", PARAM_RANGE(0, MOST_DISK_BUDGET, 0, 50),
                             .help = "MB of checkpoints that each run may keep"},
};

const ParamTable keeping_table = {rows, KEEPING_COUNT};

static Stamp stamp_of(const World *world) {
    return (Stamp){world_moment(world), world->view, world->preset};
}

void keeper_open_new(Keeper *keeper, Values settings, const char *name) {
    *keeper = (Keeper){.settings = settings,
                       .run = {label_format("%s", name), NO_LOCK},
                       .disk_budget = NAN,
                       .due = -INFINITY};
}

static double budget_of(const char *run, Values settings) {
    const RunNotes notes = run_notes_read(run);
    if (notes.turn > 0)
        return notes.disk_budget;
    /* With no notes, a history over the usual budget must have had a larger one, and keeps its
     * room. */
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(run, &count);
    double megabytes = 0;
    for (uint32_t index = 0; index < count; index++)
        megabytes += (double)checkpoints[index].bytes / 1e6;
    free(checkpoints);
    return megabytes > settings.at[KEEPING_DISK_BUDGET] ? ceil(megabytes) : NAN;
}

void keeper_open_branch(Keeper *keeper, Values settings, const char *parent) {
    Error unused;
    keeper_open_new(keeper, settings, parent);
    keeper->disk_budget = budget_of(parent, settings);
    file_read(run_script_path(parent).text, INT32_MAX, &keeper->script, &unused);
}

static bool write_notes(Keeper *keeper, const char *world, Error *error) {
    const char *run = keeper->run.name.text;
    keeper->script_saved = keeper->script_saved || run_keep_script(run, &keeper->script, error);
    return keeper->script_saved && run_note_use(run, world, keeper->disk_budget, error);
}

/* A failure can wait: the next save writes them again, and reports it. */
static void try_to_write_notes(Keeper *keeper, const World *world) {
    Error unused;
    if (keeper->run.lock != NO_LOCK)
        write_notes(keeper, world->kind->name, &unused);
}

void keeper_open_kept(Keeper *keeper, Values settings, RunClaim run, const World *world) {
    keeper_open_branch(keeper, settings, run.name.text);
    keeper->run = run;
    keeper->has_saved = keeper->script_saved = true;
    keeper->saved = stamp_of(world);
    keeper->due = NAN;
    try_to_write_notes(keeper, world);
}

void keeper_open_file(Keeper *keeper, Values settings, const char *path) {
    *keeper = (Keeper){
        .settings = settings, .run.lock = NO_LOCK, .file = path_format("%s", path), .due = NAN};
}

static FilePath target(const Keeper *keeper) {
    return keeper->file.text[0] != '\0' ? keeper->file : run_save_path(keeper->run.name.text);
}

static void *write_snapshot(void *context) {
    Keeper *keeper = context;
    keeper->outcome.kind = ERROR_NONE;
    if (keeper->file.text[0] != '\0') {
        save_write(keeper->file.text, &keeper->snapshot, &keeper->outcome);
    } else if (write_notes(keeper, keeper->snapshot.summary.world.text, &keeper->outcome)) {
        const double megabytes = isnan(keeper->disk_budget)
                                     ? keeper->settings.at[KEEPING_DISK_BUDGET]
                                     : keeper->disk_budget;
        run_store(keeper->run.name.text, &keeper->snapshot, keeper->being_saved.moment,
                  (uint64_t)(megabytes * 1e6), &keeper->outcome);
    }
    snapshot_free(&keeper->snapshot);
    keeper->finished = true;
    return NULL;
}

static void note_outcome(Keeper *keeper) {
    keeper->failure = keeper->outcome;
    if (keeper->outcome.kind == ERROR_NONE) {
        keeper->saved = keeper->being_saved;
        keeper->has_saved = true;
    }
}

static void await_writer(Keeper *keeper) {
    if (!keeper->writing)
        return;
    pthread_join(keeper->thread, NULL);
    keeper->writing = false;
    note_outcome(keeper);
}

void keeper_close(Keeper *keeper) {
    await_writer(keeper);
    run_release(&keeper->run);
    buffer_free(&keeper->script);
}

void keeper_amend(Keeper *keeper, const World *world, double disk_budget, const Buffer *script) {
    await_writer(keeper);
    if (!isnan(disk_budget))
        keeper->disk_budget = disk_budget;
    if (script != NULL) {
        buffer_truncate(&keeper->script, 0);
        buffer_add_text(&keeper->script, buffer_text(script));
        keeper->script_saved = false;
    }
    try_to_write_notes(keeper, world);
}

bool keeper_is_current(const Keeper *keeper, const World *world) {
    bool same = keeper->has_saved &&
                moment_compare(keeper->saved.moment, world_moment(world)) == 0 &&
                strcmp(keeper->saved.preset.text, world->preset.text) == 0;
    for (uint32_t row = 0; same && row < world->kind->view.count; row++)
        same = keeper->saved.view.at[row] == world->view.at[row];
    return same;
}

static bool has_folder(Keeper *keeper) {
    if (keeper->file.text[0] != '\0' ||
        (keeper->run.lock != NO_LOCK && file_exists(run_folder(keeper->run.name.text).text)))
        return true;
    run_release(&keeper->run);
    keeper->has_saved = keeper->script_saved = false;
    return run_claim_new(label_format("%s", keeper->run.name.text).text, &keeper->run,
                         &keeper->failure);
}

void keeper_save(Keeper *keeper, World *world) {
    await_writer(keeper);
    keeper->due = NAN;
    if (!has_folder(keeper) || keeper_is_current(keeper, world))
        return;
    keeper->snapshot = snapshot_take(world);
    keeper->being_saved = stamp_of(world);
    keeper->finished = false;
    /* Signals are for the thread that owns the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    keeper->writing = pthread_create(&keeper->thread, NULL, write_snapshot, keeper) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!keeper->writing) {
        write_snapshot(keeper);
        note_outcome(keeper);
    }
}

bool keeper_flush(Keeper *keeper, World *world, Error *error) {
    keeper_save(keeper, world);
    await_writer(keeper);
    if (keeper_is_current(keeper, world))
        return true;
    *error = keeper->failure;
    return false;
}

static double interval(const Keeper *keeper) {
    const double bytes = (double)file_bytes(target(keeper).text);
    const double usual = rows[KEEPING_AUTOSAVE].initial;
    return keeper->settings.at[KEEPING_AUTOSAVE] *
           (bytes > ORDINARY_SAVE_BYTES ? bytes / BYTES_PER_SECOND / usual : 1);
}

/* `due` is NaN from one save until the next update, which sets the interval running. */
void keeper_update(Keeper *keeper, World *world, double now) {
    if (keeper->writing && !keeper->finished)
        return;
    await_writer(keeper);
    if (isnan(keeper->due))
        keeper->due = now + interval(keeper);
    else if (now >= keeper->due && !keeper_is_current(keeper, world))
        keeper_save(keeper, world);
}

double keeper_next_work(const Keeper *keeper, const World *world, double now) {
    if (keeper->writing || isnan(keeper->due))
        return now + POLLING_SECONDS;
    return keeper_is_current(keeper, world) ? INFINITY : keeper->due;
}
