#include "termarium/run/keeper.h"

#include "session_private.h"

#include <string.h>
#include <unistd.h>

/* In seconds. */
#define AFTER_FAILED_SAVE 1.0

static bool take(int *lock, FilePath path, const char *run, Error *error) {
    return lock_take(lock, path.text, sentence_format("the run '%s'", run).text, error);
}

static bool take_office(Keeper *keeper, Error *error) {
    const char *run = keeper->run.text;
    lock_release(&keeper->lock);
    return take(&keeper->lock, run_keeper_lock(run), run, error) &&
           run_note_keeper(run, keeper->notes, error);
}

bool keeper_begin(Keeper *keeper, Session *session, KeeperNotes notes, Error *error) {
    notes.process = (uint64_t)getpid();
    *keeper = (Keeper){.session = session,
                       .notes = notes,
                       .run = session->autosave.run.name,
                       .state = session->unkept ? KEEPER_LENT : KEEPER_HOLDS,
                       .lock = NO_LOCK,
                       .serving = NO_LOCK};
    session->borrows = false;
    const char *run = keeper->run.text;
    return (session->unkept || take(&keeper->serving, run_serving_lock(run), run, error)) &&
           take_office(keeper, error);
}

static bool is_wanted(const char *run) {
    return run_is_requested(run, REQUEST_BORROW) || run_is_requested(run, REQUEST_SEIZE);
}

static void lend(Keeper *keeper, double now) {
    if (session_let_go(keeper->session, &(Error){0})) {
        lock_release(&keeper->serving);
        keeper->state = KEEPER_LENT;
    } else {
        keeper->next_look = now + AFTER_FAILED_SAVE;
    }
}

/* Stopping unsaved would lose whatever has happened since the last save. */
static void stop(Keeper *keeper, double now) {
    Error cause;
    if (session_flush(keeper->session, &cause)) {
        keeper->state = KEEPER_STOPPED;
    } else {
        run_refuse(keeper->run.text, &cause);
        keeper->next_look = now + AFTER_FAILED_SAVE;
    }
}

/* What the folder that holds the keeper's lock is now called; empty if it has gone. */
static Label own_folder(const Keeper *keeper) {
    if (file_is_at(keeper->lock, run_keeper_lock(keeper->run.text).text))
        return keeper->run;
    Label found = {{0}};
    NameList names = run_names();
    for (uint32_t index = 0; index < names.count; index++) {
        if (file_is_at(keeper->lock, run_keeper_lock(names.items[index]).text))
            found = label_format("%s", names.items[index]);
    }
    name_list_free(&names);
    return found;
}

/*
 * A viewer may rename the run, or undo, which gives the name to another folder. The keeper stays
 * with the name while there is one. False if there is nothing to take up just now.
 */
static bool follow_run(Keeper *keeper) {
    const Label folder = own_folder(keeper);
    const bool found = folder.text[0] != '\0';
    if (found && is_wanted(folder.text))
        return false;
    if (strcmp(folder.text, keeper->run.text) == 0)
        return true;
    if (file_exists(run_folder(keeper->run.text).text) && (found || run_exists(keeper->run.text))) {
        if (run_exists(keeper->run.text) && !take_office(keeper, &keeper->failure))
            keeper->state = KEEPER_FAILED;
    } else if (found) {
        keeper->run = folder;
    } else {
        error_fail(&keeper->failure, "the run '%s' was removed while it was lent",
                   keeper->run.text);
        keeper->state = KEEPER_FAILED;
    }
    return false;
}

static void take_back(Keeper *keeper) {
    const char *run = keeper->run.text;
    RunClaim claim;
    Error unused;
    if (!follow_run(keeper) || lock_is_taken(run_lock_path(run).text))
        return;
    if (!take(&keeper->serving, run_serving_lock(run), run, &unused) ||
        !run_claim(run, &claim, &unused)) {
        lock_release(&keeper->serving);
        return;
    }
    const bool opened = session_open_claimed(keeper->session, claim, NULL, &keeper->failure);
    keeper->state = opened ? KEEPER_HOLDS : KEEPER_FAILED;
    keeper->session->unkept = !opened;
    if (!opened)
        run_release(&claim);
    /* The viewer may have set another pace. */
    const KeeperNotes notes = run_keeper(run);
    keeper->notes = notes.kind == keeper->notes.kind ? notes : keeper->notes;
}

KeeperState keeper_update(Keeper *keeper, double now) {
    if (keeper->session == NULL || keeper->state > KEEPER_LENT || now < keeper->next_look)
        return keeper->state;
    keeper->next_look = now + KEEPER_INTERVAL;
    if (run_is_requested(keeper->run.text, REQUEST_STOP))
        stop(keeper, now);
    else if (keeper->state == KEEPER_LENT)
        take_back(keeper);
    else if (is_wanted(keeper->run.text))
        lend(keeper, now);
    return keeper->state;
}

World *keeper_take_world(Keeper *keeper) {
    World *world = keeper->session->world;
    keeper->session->world = NULL;
    return world;
}

bool keeper_give_up_if_deleted(Keeper *keeper) {
    const bool deleted = keeper->state == KEEPER_HOLDS &&
                         !file_is_at(keeper->lock, run_keeper_lock(keeper->run.text).text);
    keeper->session->unkept |= deleted;
    return deleted;
}

void keeper_end(Keeper *keeper) {
    if (keeper->session == NULL)
        return;
    autosave_close(&keeper->session->autosave);
    lock_release(&keeper->serving);
    lock_release(&keeper->lock);
}
