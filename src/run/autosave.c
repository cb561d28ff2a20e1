#include "termarium/run/autosave.h"

#include "termarium/base/ticks.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* An SD card should not be worn out by a world left running for months. */
#define BYTES_PER_SECOND 10000.0
/* Up to this size, which takes in a usual garden, a save keeps to the interval asked for. */
#define ORDINARY_SAVE_BYTES 700000.0
/* Where a journal can fill the gaps, whole saves are held to this instead. */
#define BYTES_PER_SECOND_WITH_JOURNAL 2000.0
/* A journal must be quick to replay. This many updates of an individual take a second or two. */
#define MOST_UPDATES_TO_REPLAY 20e6
/* What a tick of a usual area costs with nobody in it. */
#define UPDATES_FOR_AREA 300.0
#define POLLING_SECONDS 0.05
#define RUN_UP_TICKS (30 * (uint64_t)TICKS_PER_SECOND)

static const Param rows[KEEPING_COUNT] = {
    [KEEPING_AUTOSAVE] = {"autosave", "Keeping", PARAM_RANGE(0.01, 86400, 0, 30),
                          .help = "Seconds between saves; stretched for large worlds"},
    [KEEPING_DISK_BUDGET] = {"disk_budget", "Keeping", PARAM_RANGE(0, MOST_DISK_BUDGET, 0, 50),
                             .help = "MB of checkpoints that each run may keep"},
};

const ParamTable keeping_table = {.rows = rows, .count = KEEPING_COUNT};

static Stamp stamp_of(const World *world) {
    return (Stamp){world_moment(world), world->view, world->preset, world->given_names.changes};
}

void autosave_open_new(Autosave *autosave, Values settings, const char *name) {
    *autosave = (Autosave){.settings = settings,
                           .run = {label_format("%s", name), NO_LOCK},
                           .disk_budget = NAN,
                           .alarm = NO_LOCK,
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

static uint64_t budget_bytes(const Autosave *autosave) {
    const double own = autosave->disk_budget;
    return (uint64_t)((isnan(own) ? autosave->settings.at[KEEPING_DISK_BUDGET] : own) * 1e6);
}

static void open_like(Autosave *autosave, Values settings, const char *name, const char *parent) {
    Error unused;
    autosave_open_new(autosave, settings, name);
    autosave->disk_budget = budget_of(parent, settings);
    file_read(run_script_path(parent).text, INT32_MAX, &autosave->script, &unused);
    autosave->script_folder = run_script_folder(parent);
}

static bool write_notes(Autosave *autosave, const char *world, Error *error) {
    const char *run = autosave->run.name.text;
    autosave->script_saved =
        autosave->script_saved ||
        run_keep_script(run, &autosave->script, autosave->script_folder.text, error);
    return autosave->script_saved &&
           run_note_use(run, world, autosave->disk_budget, autosave->behind.text, error);
}

/* A failure can wait: the next save writes them again, and reports it. */
static void try_to_write_notes(Autosave *autosave, const World *world) {
    Error unused;
    if (autosave->run.lock != NO_LOCK)
        write_notes(autosave, world->kind->name, &unused);
}

void autosave_open_kept(Autosave *autosave, Values settings, RunClaim run, const World *world) {
    open_like(autosave, settings, run.name.text, run.name.text);
    autosave->run = run;
    autosave->has_saved = autosave->script_saved = true;
    autosave->saved = stamp_of(world);
    save_peek_alone(run_save_path(run.name.text).text, &autosave->base, &(Error){0});
    autosave->due = autosave->base_time = NAN;
    autosave->post_due = checkpoints_next_due(run.name.text, budget_bytes(autosave));
    try_to_write_notes(autosave, world);
}

void autosave_open_file(Autosave *autosave, Values settings, const char *path) {
    *autosave = (Autosave){.settings = settings,
                           .run.lock = NO_LOCK,
                           .alarm = NO_LOCK,
                           .file = path_format("%s", path),
                           .due = NAN};
}

static FilePath target(const Autosave *autosave) {
    return autosave->file.text[0] != '\0' ? autosave->file : run_save_path(autosave->run.name.text);
}

/* A journal is worth nothing if its save has been lost since. */
static bool can_build_on(const char *save, const SaveJournal *journal) {
    SaveSummary summary;
    return save_peek_alone(save, &summary, &(Error){0}) &&
           save_journal_follows(journal, &summary) && save_health(save) == SAVE_SOUND;
}

static void write_to_run(Autosave *autosave) {
    const char *run = autosave->run.name.text;
    const FilePath save = run_save_path(run);
    autosave->journalling = autosave->journalling && can_build_on(save.text, &autosave->journal);
    if (autosave->journalling) {
        save_journal_write(save.text, &autosave->journal, &autosave->outcome);
        return;
    }
    run_store(run, &autosave->snapshot, budget_bytes(autosave), &autosave->outcome);
    autosave->next_post = checkpoints_next_due(run, budget_bytes(autosave));
}

static void *write_snapshot(void *context) {
    Autosave *autosave = context;
    autosave->outcome.kind = ERROR_NONE;
    if (autosave->file.text[0] != '\0')
        save_write(autosave->file.text, &autosave->snapshot, &autosave->outcome);
    else if (write_notes(autosave, autosave->snapshot.summary.world.text, &autosave->outcome))
        write_to_run(autosave);
    save_journal_free(&autosave->journal);
    if (!autosave->journalling || autosave->outcome.kind != ERROR_NONE)
        snapshot_free(&autosave->snapshot);
    autosave->finished = true;
    return NULL;
}

static void keep_as_recent(Autosave *autosave) {
    Snapshot *recent = autosave->recent;
    snapshot_free(&recent[RECENT_SNAPSHOTS - 1]);
    memmove(recent + 1, recent, (RECENT_SNAPSHOTS - 1) * sizeof *recent);
    recent[0] = autosave->snapshot;
}

static void note_outcome(Autosave *autosave) {
    autosave->failure = autosave->outcome;
    if (autosave->run.lock != NO_LOCK)
        run_set_alarm(autosave->run.name.text, autosave->failure.kind != ERROR_NONE,
                      &autosave->alarm);
    if (autosave->outcome.kind != ERROR_NONE)
        return;
    autosave->saved = autosave->being_saved;
    autosave->has_saved = true;
    if (autosave->journalling) {
        keep_as_recent(autosave);
    } else {
        autosave->base = autosave->snapshot.summary;
        autosave->base_time = NAN;
        autosave->post_due = autosave->next_post;
    }
}

void autosave_rest(Autosave *autosave) {
    if (autosave->has_thread)
        pthread_join(autosave->thread, NULL);
    autosave->has_thread = false;
}

static void await_writer(Autosave *autosave) {
    if (!autosave->writing)
        return;
    autosave_rest(autosave);
    autosave->writing = false;
    note_outcome(autosave);
}

void autosave_close(Autosave *autosave) {
    await_writer(autosave);
    lock_release(&autosave->alarm);
    run_release(&autosave->run);
    buffer_free(&autosave->script);
    for (uint32_t index = 0; index < RECENT_SNAPSHOTS; index++)
        snapshot_free(&autosave->recent[index]);
}

void autosave_amend(Autosave *autosave, const World *world, double disk_budget,
                    const Script *script) {
    await_writer(autosave);
    if (!isnan(disk_budget))
        autosave->disk_budget = disk_budget;
    if (script != NULL) {
        buffer_truncate(&autosave->script, 0);
        buffer_add_text(&autosave->script, buffer_text(&script->text));
        autosave->script_folder = script->folder;
        autosave->script_saved = false;
    }
    try_to_write_notes(autosave, world);
}

void autosave_expect_end(Autosave *autosave, const World *world, uint64_t tick) {
    autosave->run_up_due = tick > world->tick + 4 * RUN_UP_TICKS ? tick - RUN_UP_TICKS : 0;
}

void autosave_hurry(Autosave *autosave) {
    autosave->due = -INFINITY;
}

void autosave_prepare_past(Autosave *autosave, uint64_t tick) {
    await_writer(autosave);
    for (const Snapshot *recent = autosave->recent; recent < autosave->recent + RECENT_SNAPSHOTS;
         recent++) {
        if (recent->records.length > 0 && recent->summary.tick < tick) {
            if (autosave->base.tick < recent->summary.tick || autosave->base.tick >= tick)
                checkpoint_add(autosave->run.name.text, recent);
            return;
        }
    }
}

/* No command records names, the view or the preset, so a journal cannot bring them back. */
static bool differs_only_by_log(const Autosave *autosave, const World *world) {
    bool same = autosave->has_saved && autosave->saved.namings == world->given_names.changes &&
                strcmp(autosave->saved.preset.text, world->preset.text) == 0;
    for (uint32_t row = 0; same && row < world->kind->view.count; row++)
        same = autosave->saved.view.at[row] == world->view.at[row];
    return same;
}

static bool is_saved(const Autosave *autosave, const World *world) {
    return differs_only_by_log(autosave, world) &&
           moment_compare(autosave->saved.moment, world_moment(world)) == 0;
}

static bool is_saved_whole(const Autosave *autosave, const World *world) {
    return is_saved(autosave, world) &&
           moment_compare(summary_moment(&autosave->base), world_moment(world)) == 0;
}

/* A save may have been deleted or replaced since it was written, and then counts for nothing. */
static void check_saved(Autosave *autosave) {
    SaveSummary found;
    if (autosave->has_saved && (!save_peek_alone(target(autosave).text, &found, &(Error){0}) ||
                                found.hash != autosave->base.hash))
        autosave->has_saved = autosave->script_saved = false;
}

/* With the lock file gone, the folder is this run's only if it still holds this run's save. */
static bool has_folder(Autosave *autosave) {
    const Label name = autosave->run.name;
    const bool held = autosave->run.lock != NO_LOCK;
    if (autosave->file.text[0] != '\0' ||
        (held && file_is_at(autosave->run.lock, run_lock_path(name.text).text)))
        return true;
    lock_release(&autosave->alarm);
    run_release(&autosave->run);
    if (held && autosave->has_saved && run_claim(name.text, &autosave->run, &(Error){0}))
        return true;
    autosave->has_saved = autosave->script_saved = false;
    return run_claim_new(name.text, &autosave->run, &autosave->failure);
}

void autosave_open_branch(Autosave *autosave, Values settings, const char *name, const char *parent,
                          Moment parting) {
    open_like(autosave, settings, name, parent);
    if (has_folder(autosave))
        checkpoints_share(parent, autosave->run.name.text, parting);
}

static void start_writer(Autosave *autosave, World *world, bool may_journal) {
    await_writer(autosave);
    autosave->due = NAN;
    check_saved(autosave);
    if (!has_folder(autosave) || is_saved_whole(autosave, world))
        return;
    autosave->snapshot = snapshot_take(world);
    autosave->snapshot.awaited = autosave->awaited;
    const SaveSummary *summary = &autosave->snapshot.summary;
    autosave->journalling = may_journal && save_journal_can_span(&autosave->base, summary);
    if (autosave->journalling)
        autosave->journal = save_journal_take(&autosave->base, summary, world);
    autosave->being_saved = stamp_of(world);
    autosave->finished = false;
    /* Signals are for the thread that owns the terminal. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    autosave->has_thread = pthread_create(&autosave->thread, NULL, write_snapshot, autosave) == 0;
    autosave->writing = autosave->has_thread;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!autosave->writing) {
        write_snapshot(autosave);
        note_outcome(autosave);
    }
}

void autosave_save(Autosave *autosave, World *world) {
    start_writer(autosave, world, false);
}

bool autosave_flush(Autosave *autosave, World *world, Error *error) {
    autosave_save(autosave, world);
    await_writer(autosave);
    if (is_saved_whole(autosave, world))
        return true;
    *error = autosave->failure;
    return false;
}

/* The seconds between saves that keep to this rate, scaled as the interval has been. */
static double time_to_write(const Autosave *autosave, double bytes_per_second) {
    return (double)file_bytes(target(autosave).text) / bytes_per_second *
           autosave->settings.at[KEEPING_AUTOSAVE] / rows[KEEPING_AUTOSAVE].initial;
}

/* Whether a journal could stand for all that has happened since the latest whole save. */
static bool suits_journal(const Autosave *autosave, const World *world) {
    const double each_tick = fmax(autosave->base.population, world->kind->population(world)) +
                             UPDATES_FOR_AREA * world_roominess(world);
    return autosave->file.text[0] == '\0' && autosave->failure.kind == ERROR_NONE &&
           differs_only_by_log(autosave, world) &&
           each_tick * (double)(world->tick - autosave->base.tick) <= MOST_UPDATES_TO_REPLAY;
}

static double interval(const Autosave *autosave) {
    return (double)file_bytes(target(autosave).text) > ORDINARY_SAVE_BYTES
               ? time_to_write(autosave, BYTES_PER_SECOND)
               : autosave->settings.at[KEEPING_AUTOSAVE];
}

/* True only once, so that a disk which fails is tried again by the clock and not at every tick. */
static bool comes_due(uint64_t *due, const World *world) {
    const bool reached = *due != 0 && world->tick >= *due;
    *due = reached ? 0 : *due;
    return reached;
}

/* `due` is NaN from one save until the next update, which sets the interval running. */
void autosave_update(Autosave *autosave, World *world, double now) {
    if (autosave->writing && !autosave->finished)
        return;
    await_writer(autosave);
    if (isnan(autosave->base_time))
        autosave->base_time = now;
    if (comes_due(&autosave->post_due, world) || comes_due(&autosave->run_up_due, world))
        autosave_save(autosave, world);
    else if (now >= autosave->due && !is_saved(autosave, world))
        start_writer(autosave, world,
                     suits_journal(autosave, world) &&
                         now < autosave->base_time +
                                   time_to_write(autosave, BYTES_PER_SECOND_WITH_JOURNAL));
    else if (isnan(autosave->due))
        autosave->due = now + interval(autosave);
}

double autosave_next_work(const Autosave *autosave, const World *world, double now) {
    if (autosave->writing || isnan(autosave->due))
        return now + POLLING_SECONDS;
    return is_saved(autosave, world) ? INFINITY : autosave->due;
}
