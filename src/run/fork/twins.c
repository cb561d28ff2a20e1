/* The two sides of a forked session. */
#include "run/session_private.h"

bool session_is_forked(const Session *session) {
    return session->fork.original != NULL;
}

ForkState session_fork_state(const Session *session) {
    const Session *original = session->fork.original;
    return (ForkState){{original->world, session->world},
                       {session_run_name(original), session_run_name(session)},
                       session->fork.point,
                       session->fork.faced};
}

void session_face(Session *session, ForkSide side) {
    session->fork.faced = side;
}

World *fork_faced_world(const Session *session) {
    return session_is_forked(session) && session->fork.faced == FORK_ORIGINAL
               ? session->fork.original->world
               : session->world;
}

const World *session_faced_world(const Session *session) {
    return fork_faced_world(session);
}

void fork_put_original_first(Session *session) {
    Session *original = session->fork.original;
    if (original == NULL)
        return;
    autosave_rest(&session->autosave);
    autosave_amend(&original->autosave, original->world, NAN, NULL);
    session->autosave.behind = original->autosave.run.name;
}

void fork_roll_if_unchanged(Session *session) {
    const Fork *fork = &session->fork;
    const Command command = command_dice(fork->dice);
    if (fork->original != NULL && !fork->keeps_dice &&
        moment_compare(world_moment(session->world), fork->point.moment) == 0)
        command_apply(session->world, &command);
}
