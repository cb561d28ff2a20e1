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
} Loan;

/* Fails only if the run has another keeper; on a disk that cannot be written it is never lent. */
bool loan_offer(Loan *loan, Session *session, uint64_t last_tick, Error *error);
/* Call after each tick. If it is true, call loan_settle before the next. */
bool loan_pending(Loan *loan, double now);

typedef enum { LOAN_GOES_ON, LOAN_OUT_OF_TIME, LOAN_INTERRUPTED, LOAN_FAILED } LoanOutcome;

/* Waits for the run until `deadline`, and points `*world` at the one to step next. */
LoanOutcome loan_settle(Loan *loan, World **world, double deadline, Error *error);
/* Call once the results are written. */
void loan_end(Loan *loan);
