#pragma once

#include "termarium/world/instruments/roll.h"
#include "termarium/world/world.h"

/* Each splits the species that have diverged, by one of the two rules. */
void speciate_by_form(World *world);
void speciate_by_clusters(World *world);

/* These move every pointer into the lineage. */
Species *lineage_add(World *world, uint64_t parent);
Species *lineage_split(World *world, uint64_t parent, Members leaving, Members staying);
/* Forgets a species whose members have all been given to its twin. */
void lineage_merge(World *world, Species *species, const Species *twin);
/* Its children take its place in the tree. Returns the last of them, or else its parent. */
uint64_t lineage_forget(World *world, Species *species);
