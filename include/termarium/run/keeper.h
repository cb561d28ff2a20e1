#pragma once

/*
 * Sees a run through with no terminal. Asked for it, a keeper saves and lets go, but stays: it
 * takes the run up again from its latest save once nobody has it, however the viewer came to an
 * end.
 */

#include "termarium/run/session.h"

/* Seconds between looks at the run's folder. */
#define KEEPER_INTERVAL 0.05

typedef enum {
    KEEPER_HOLDS,
    KEEPER_LENT,
    KEEPER_STOPPED, /* by request */
    KEEPER_FAILED   /* the run did not come back */
} KeeperState;

typedef struct {
    Session *session; /* NULL until it has begun */
    KeeperNotes notes;
    Label run;
    KeeperState state;
    Error failure;
    int lock, serving;
    double next_look;
} Keeper;

/* For a session that has its run, or has just let go of it. Fails if the run has another keeper. */
bool keeper_begin(Keeper *keeper, Session *session, KeeperNotes notes, Error *error);
/* Lends the run or takes it back. The session then has a new world, in place of any that it had. */
KeeperState keeper_update(Keeper *keeper, double now);
/* While the run is lent, takes the stale world out of the session, for the caller to own. */
World *keeper_take_world(Keeper *keeper);
/* True if the folder of a run that it holds has gone. The run is then never saved again. */
bool keeper_give_up_if_deleted(Keeper *keeper);
/* Call after the last save. It lets go of the run too. */
void keeper_end(Keeper *keeper);
