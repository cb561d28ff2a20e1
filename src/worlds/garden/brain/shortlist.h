#pragma once

/*
 * A brain that grows has few of the links that its row of weights has room for, and neighbours in
 * the bank share most of them. So each block lists the pairs of weights that any of its creatures
 * uses, and thinking reads only those. To list a pair that is zero does no harm.
 */

#include "brain.h"

enum { MAX_UNITS = HIDDEN_UNITS + ACT_COUNT, MAX_PAIRS = MAX_SYNAPSES / 2 };

/* As offsets from the start of a row in each bank. */
typedef struct {
    uint16_t weights, signals;
} Term;

typedef struct {
    uint32_t awake_count;
    uint8_t awake[HIDDEN_UNITS];    /* the hidden units that have any terms */
    uint16_t starts[MAX_UNITS + 1]; /* where each unit's terms begin, and one past the end */
    Term terms[MAX_PAIRS];
    uint64_t used[MAX_UNITS][MAX_LANES]; /* by each creature: a bit for each of a unit's pairs */
} Shortlist;

/* `shortlists` has one for each block. */
void shortlist_survey(Shortlist *shortlists, const BrainShape *shape, Bank weights,
                      uint32_t creature);
void shortlist_copy(Shortlist *to, uint32_t to_creature, const Shortlist *from,
                    uint32_t from_creature, const BrainShape *shape);

/* Comes to the same as brain_think. */
typedef void ShortlistKernel(const BrainShape *shape, const Shortlist *shortlists, Bank weights,
                             Bank signals, Part blocks);
KERNEL_DECLARE(ShortlistKernel, shortlist_think);
