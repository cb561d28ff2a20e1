#pragma once

#include "termarium/world/instruments/lineage.h"

enum { ABUNDANCE_CAPACITY = 512, ABUNDANCE_SLOTS = 24 };

/* The largest species at one census. Empty slots have no members. */
typedef struct {
    uint64_t species[ABUNDANCE_SLOTS];
    uint32_t members[ABUNDANCE_SLOTS];
} Headcount;

/* Each species' numbers over the whole run, thinned with age: what a Muller plot is drawn from. */
typedef struct {
    uint32_t count;
    uint64_t ticks[ABUNDANCE_CAPACITY];
    Headcount counts[ABUNDANCE_CAPACITY];
} Abundance;

void abundance_add(Abundance *abundance, uint64_t tick, const Lineage *lineage);
/* Credits one species' past to another. A headcount may then list a species twice. */
void abundance_merge(Abundance *abundance, uint64_t from, uint64_t into);
void abundance_visit(Abundance *abundance, uint64_t tick, Archive *archive);
