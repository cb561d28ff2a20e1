#pragma once

#include "creatures.h"

/* For experiments: creatures get each other's readings of some senses, which then tell nothing. */
typedef struct {
    const char *topics;   /* senses, with any that they lead, each between spaces; or NULL */
    bool spares_odd_rows; /* so that the two halves can be compared in the same water */
} Shuffle;

void shuffle_senses(Shuffle shuffle, const BrainShape *shape, const Creatures *creatures);
