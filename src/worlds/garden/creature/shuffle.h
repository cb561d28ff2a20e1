#pragma once

#include "creatures.h"

/* For experiments: creatures get each other's readings of some senses, which then tell nothing. */
typedef struct {
    const char *topics;   /* senses, with any that they lead, each between spaces; or NULL */
    bool spares_odd_rows; /* so that the two halves can be compared in the same water */
    /* Or, for each creature: a bit for each sense that it takes from its donor, and that one's row.
     */
    const uint64_t *borrowed;
    const uint32_t *donors;
} Shuffle;

void shuffle_senses(Shuffle shuffle, const BrainShape *shape, const Creatures *creatures);
/* A bit for each of those senses that a brain has. */
uint64_t shuffle_slots(const char *topics, const BrainShape *shape);
