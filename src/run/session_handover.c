/* A run passing between processes: the one that has it saves and lets go, and the other loads. */
#include "session_private.h"

#include "termarium/base/clock.h"
#include "termarium/world/instruments/story.h"

#include <string.h>

/* In seconds. A quicker hand-over needs no excuse. */
#define NOTICEABLE_WAIT 0.5

/* The run, and with luck its world, which has been read while the holder finished saving it. */
typedef struct {
    RunClaim claim;
    EarlyRead early;
} Obtained;

/* Until the lock is free, or is held by one who will not be asked. */
static bool await_holder(const Session *session, const char *name, Request request,
                         EarlyRead *early, Error *error) {
    const double asked = clock_now();
    for (bool told = session->waiting.tell == NULL; lock_is_taken(run_lock_path(name).text);) {
        const Holder holder = run_holder(name);
        if (holder == HOLDER_VIEWER && request == REQUEST_BORROW)
            break;
        if (!told && clock_now() > asked + NOTICEABLE_WAIT) {
            session->waiting.tell(
                "waiting for %s to save '%s' and hand it over",
                holder == HOLDER_VIEWER ? "the other terminal" : keeper_words(holder), name);
            told = true;
        }
        if (session->waiting.gives_up != NULL && session->waiting.gives_up())
            return error_fail(error, "gave up waiting for '%s'", name);
        save_read_early(run_save_path(name).text, session->catalogue, session->engine, early);
        if (!run_await_answer(name, asked, error))
            return false;
    }
    return true;
}

static bool claim_by_asking(const Session *session, const char *name, Request request,
                            Obtained *obtained, Error *error) {
    int asking = NO_LOCK;
    bool claimed = false;
    bool hopeful = run_request(name, request, &asking, error);
    while (hopeful && !claimed && await_holder(session, name, request, &obtained->early, error)) {
        claimed = run_claim(name, &obtained->claim, error);
        /* With nobody in the way, a refusal is the disk's. */
        hopeful = lock_is_taken(run_lock_path(name).text) &&
                  (request == REQUEST_SEIZE || run_holder(name) != HOLDER_VIEWER);
    }
    lock_release(&asking);
    return claimed;
}

static void tell_of_borrowing(Session *session) {
    const uint64_t missed = session->world->tick - story_seen(session->world);
    if (missed >= (uint64_t)TICKS_PER_SECOND)
        session_add_news(session, ", after %s unwatched", label_time(missed).text);
    session_add_news(session, ". Leaving hands it back to %s", keeper_words(session->lender.kind));
}

static bool may_borrow(const Session *session, const char *name) {
    return session->borrows && run_keeper(name).kind != HOLDER_NONE;
}

static bool obtain(const Session *session, const char *name, Request request, Obtained *obtained,
                   Error *error) {
    if (request == REQUEST_SEIZE || may_borrow(session, name))
        return claim_by_asking(session, name, request, obtained, error);
    /* Whoever is in the way may be a keeper that was only just starting. */
    return run_claim(name, &obtained->claim, error) ||
           (may_borrow(session, name) && claim_by_asking(session, name, request, obtained, error));
}

static bool open_by(Session *session, const char *name, Request request, Error *error) {
    Obtained obtained = {0};
    if (!run_require(name, error) || !obtain(session, name, request, &obtained, error)) {
        world_destroy(obtained.early.world);
        return false;
    }
    save_confirm_early(run_save_path(name).text, &obtained.early);
    const Label left = session->autosave.run.name;
    if (!session_open_claimed(session, obtained.claim, obtained.early.world, error)) {
        run_release(&obtained.claim);
        return false;
    }
    if (session->lender.kind != HOLDER_NONE)
        tell_of_borrowing(session);
    session_tell_handed_back(session, left);
    return true;
}

bool session_open(Session *session, const char *name, Error *error) {
    if (strcmp(name, session_run_name(session)) != 0)
        session_leave_fork(session);
    const RunClaim own = session->autosave.run;
    if (own.lock == NO_LOCK || strcmp(name, own.name.text) != 0)
        return open_by(session, name, REQUEST_BORROW, error);
    return run_require(name, error) && session_open_claimed(session, own, NULL, error);
}

bool session_seize(Session *session, const char *name, Error *error) {
    session_leave_fork(session);
    return open_by(session, name, REQUEST_SEIZE, error);
}

bool session_let_go(Session *session, Error *error) {
    session->autosave.awaited = true;
    const bool saved = session_flush(session, error);
    session->autosave.awaited = false;
    if (!saved) {
        run_refuse(session_run_name(session), error);
        return false;
    }
    autosave_close(&session->autosave);
    session->unkept = true;
    return true;
}

const char *keeper_words(Holder keeper) {
    return keeper == HOLDER_JOB ? "'termarium run'" : "the background";
}

void session_tell_handed_back(Session *session, Label left) {
    if (left.text[0] == '\0' || strcmp(left.text, session_run_name(session)) == 0)
        return;
    const Holder keeper = run_keeper(left.text).kind;
    if (keeper != HOLDER_NONE)
        session_add_news(session, "; '%s' is handed back to %s", left.text, keeper_words(keeper));
}
