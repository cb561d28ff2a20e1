#pragma once

/* One round of a tournament: entrants found a world together, and their descendants are counted. */

#include "termarium/world/genetics/genome.h"

enum { MAX_ENTRANTS = 64 };

typedef struct {
    Specimens entrants[MAX_ENTRANTS];
    uint32_t count;
    uint32_t copies; /* founders for each; 0 shares out the number that the world starts with */
    uint64_t ticks;
} Contest;

typedef struct {
    uint64_t tick; /* it ends early when at most one entrant is left */
    uint32_t members[MAX_ENTRANTS];
} Score;

/* Replaces everyone in a new world, and runs it. */
bool contest_play(const Contest *contest, World *world, Score *score, Error *error);
