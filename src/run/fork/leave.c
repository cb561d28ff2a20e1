/* Going on with one side of a fork. */
#include "run/session_private.h"

void session_swap(Session *one, Session *other) {
    autosave_rest(&one->autosave);
    autosave_rest(&other->autosave);
    const Session held = *one;
    *one = *other;
    *other = held;
}

void fork_go_on_with(Session *session, ForkSide side) {
    Session *other = session->fork.original;
    const uint64_t epoch = session->epoch + 1;
    experiment_end(session);
    session->fork = (Fork){0};
    if (side == FORK_ORIGINAL) {
        other->waiting = session->waiting;
        session_swap(session, other);
    }
    session_destroy(other);
    /* Its world is the one that it had, so the script has not to begin again. */
    session->scripted_epoch = session->scripted_epoch == session->epoch ? epoch : 0;
    session->epoch = epoch;
    session->travelled = true;
    session->detour.kind = DETOUR_NONE;
    session_clear_news(session);
    autosave_rest(&session->autosave);
    session->autosave.behind = (Label){{0}};
    autosave_amend(&session->autosave, session->world, NAN, NULL);
}

Label session_leave_fork(Session *session) {
    if (!session_is_forked(session))
        return (Label){{0}};
    const bool saved = session_flush_own(session, &(Error){0}) && !session->unkept;
    const Label twin = saved ? session->autosave.run.name : (Label){{0}};
    fork_go_on_with(session, FORK_ORIGINAL);
    return twin;
}
