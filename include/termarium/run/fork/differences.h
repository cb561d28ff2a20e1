#pragma once

/* What was done to a twin and how it now differs from its original, in plain sentences. */

#include "termarium/run/fork/fork.h"

enum { MOST_FINDINGS = 5 };

typedef struct {
    Stats stats[FORK_SIDES];
    bool marked[MAX_STATS]; /* further apart than the original has lately wandered */
    Sentence changes;
    Sentence findings[MOST_FINDINGS]; /* the weightiest first */
    uint32_t count;
} Differences;

void differences_take(Differences *found, const ForkState *fork);
