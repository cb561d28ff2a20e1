#pragma once

/*
 * A forked session has two worlds in step, each with a run of its own. The session's world is then
 * the twin, so every change goes to that; nothing but time and its own script reaches the original.
 */

#include "termarium/run/session.h"

typedef enum { FORK_ORIGINAL, FORK_TWIN, FORK_SIDES } ForkSide;

/* Where the two parted. */
typedef struct {
    Moment moment;
    size_t logged;         /* bytes of the log that they share */
    uint64_t last_species; /* up to this id, a species is the same one in both */
} ForkPoint;

/* The pointers are good until the session is next changed. */
typedef struct {
    const World *worlds[FORK_SIDES];
    const char *runs[FORK_SIDES];
    ForkPoint point;
    ForkSide faced;
} ForkState;

/* A twin that is still unchanged when time goes on gets new dice, and so differs by chance alone.
 */
bool session_fork(Session *session, Error *error);
bool session_is_forked(const Session *session);
/* Only while it is. */
ForkState session_fork_state(const Session *session);

/* Chooses the one whose lives are being followed. */
void session_face(Session *session, ForkSide side);
/* The session's own world, unless it is forked and faces the original. */
const World *session_faced_world(const Session *session);

/* Goes on with one of the two. The other stays as a run, or goes to the bin, which can be undone.
 */
bool session_end_fork(Session *session, ForkSide side, bool keeps_both, Error *error);
/* Goes on with the original, whatever comes of it. Returns the twin's run, if that was saved. */
Label session_leave_fork(Session *session);
