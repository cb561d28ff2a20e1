#pragma once

/* The bodies that were designed and released, to set beside what evolution makes of them. */

#include "termarium/world/genetics/pedigree.h"
#include "termarium/world/instruments/lineage.h"

typedef struct {
    uint64_t species, tick; /* that it founded, and when */
    float traits[MAX_TRAITS];
} Design;

enum { MOST_DESIGNS = 32 };

/* Start from {0}. When it is full, a line that has ended is forgotten first. */
typedef struct {
    Design items[MOST_DESIGNS];
    uint32_t count;
} Designs;

/* Marks a species that has just been founded, and so all that will descend from it. */
void designs_add(World *world, Species *species, const float *genes);
/* The one that a species descends from. NULL for a wild one, or if it is forgotten. */
const Design *design_of(const World *world, const Species *species);
/* After the lineage. */
void designs_visit(World *world, Archive *archive);
