#pragma once

/*
 * Recovers any tick of a kept run from the checkpoint before it. The replay goes on to the next
 * checkpoint and must arrive at its hash, which proves that what came back was the real past.
 */

#include "termarium/store/saves/runs.h"
#include "termarium/world/log.h"

typedef struct {
    World *world;  /* being stepped */
    World *result; /* set as the target is passed, and proved when finished */
    bool passed;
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
/* How far it has got towards the target, from 0 to 1. */
double replay_progress(const Replay *replay);
/* Frees the result too, unless the caller has taken it and left NULL. */
void replay_close(Replay *replay);

/*
 * The world as it was at the end of an earlier tick, or after only so many commands. It is replayed
 * from a checkpoint of the kept `run`, or else from its founding. `run` may be NULL.
 */
World *replay_rewind(const World *latest, const char *run, Moment target, Error *error);
