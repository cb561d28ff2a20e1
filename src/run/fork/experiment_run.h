#pragma once

/* An experiment that is under way. */

#include "gauges.h"
#include "run/session_private.h"

struct ExperimentRun {
    ExperimentState state;
    ExperimentPlan *plan;
    const char *columns[MOST_MEASURES];
    Descent descents[FORK_SIDES];
    uint64_t interval; /* ticks between samples */
};

void experiment_sample(ExperimentRun *run, const ForkState *fork);
