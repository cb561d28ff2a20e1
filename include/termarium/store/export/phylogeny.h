#pragma once

/* A world's species, in the forms that other tools read. docs/lab.md describes each. */

#include "termarium/world/world.h"

/* CSV, by the ALife Data Standards. */
void export_phylogeny(const World *world, FILE *stream);
void export_newick(const World *world, FILE *stream);
/* The two tables that ggmuller takes. */
void export_muller_populations(const World *world, FILE *stream);
void export_muller_edges(const World *world, FILE *stream);
