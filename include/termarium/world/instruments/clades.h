#pragma once

/*
 * The few great branches of the tree of species. A clade is a species and its descendants, less
 * those that are in a later clade. They are worked out for a watcher, and never saved.
 */

#include "termarium/world/instruments/history.h"
#include "termarium/world/instruments/lineage.h"

enum { MOST_CLADES = 12, CLADE_SHADES = 3 };

/* Its colour starts near that of its members and unlike the others', and then stays. */
typedef struct {
    uint64_t founder;
    float hue;
    int32_t shade; /* 0 is the strongest */
} Clade;

typedef struct {
    uint32_t count;
    Clade all[MOST_CLADES]; /* by rising founder, so parents come first */
    uint64_t reviewed;      /* the tick */
} Clades;

/* Picks those that held most of the population over a span, favouring the ones already picked. */
void clades_review(Clades *clades, const World *world, TickSpan span);
/* Reviews them over the whole run, if it has grown enough to matter. */
void clades_keep_up(Clades *clades, const World *world);
/* The clade of each row of the lineage, or their count for one in none. The caller frees it. */
uint32_t *clades_of_species(const Clades *clades, const Lineage *lineage);
/* Adds the members of each species over a span, times the ticks, to `weights[band_of[row]]`. */
void clades_weigh(const World *world, const uint32_t *band_of, TickSpan span, float *weights);
/* The same for each row of the lineage. The caller frees it. */
float *clades_weigh_species(const World *world, TickSpan span);
