#pragma once

/*
 * Recovers any tick of a kept run from the checkpoint before it. The replay goes on to the next
 * checkpoint and must arrive at its hash, so what comes back is known to be the real past.
 */

#include "termarium/store/saves/runs.h"

typedef struct {
    World *world;  /* being stepped */
    World *result; /* set once the target is passed, but to be trusted only when finished */
    Buffer log;
    Moment start, target, end;
    uint64_t end_hash;
    Catalogue catalogue;
} Replay;

typedef enum { REPLAY_RUNNING, REPLAY_FINISHED, REPLAY_FAILED } ReplayStatus;

/* The result is the first moment of the run that is not before `target`. */
bool replay_open(Replay *replay, const char *run, Moment target, Catalogue catalogue, Engine engine,
                 Error *error);
ReplayStatus replay_advance(Replay *replay, double seconds, Error *error);
/* From 0 to 1. */
double replay_progress(const Replay *replay);
/* Frees the result too, unless the caller has taken it and left NULL. */
void replay_close(Replay *replay);
