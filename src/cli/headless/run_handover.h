#pragma once

/*
 * `run --name` lending its run. The job keeps its own world meanwhile, and afterwards steps that
 * through the ticks that were watched, giving it the viewer's commands from the log. So its outputs
 * and its stops see every tick, as if the run had never been away.
 */

#include "cli/cli.h"

#include "termarium/run/keeper.h"

typedef struct {
    Keeper keeper;
    World *trailing; /* the job's world, while that is not the session's */
    size_t agreed;   /* how much of its log is known to match the run's */
    bool changed;    /* by a viewer, and the user has been told */
} Handover;

/* Fails only if the run has another keeper; on a disk that cannot be written it is never lent. */
bool handover_offer(Handover *handover, Session *session, uint64_t last_tick, Error *error);
/* Call after each tick. If it is true, call handover_settle before the next. */
bool handover_pending(Handover *handover, double now);

typedef enum {
    HANDOVER_GOES_ON,
    HANDOVER_OUT_OF_TIME,
    HANDOVER_INTERRUPTED,
    HANDOVER_FAILED
} HandoverOutcome;

/* Waits for the run until `deadline`, and points `*world` at the one to step next. */
HandoverOutcome handover_settle(Handover *handover, World **world, double deadline, Error *error);
/* Call once the results are written. */
void handover_end(Handover *handover);
