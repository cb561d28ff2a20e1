#pragma once

/* Stats through time as lines to be drawn, for the viewer and for exported charts alike. */

#include "termarium/world/world.h"

enum { MOST_TRACES = 8 };

typedef struct {
    Label name;
    const char *unit; /* those with the same one share a scale */
    uint32_t stat;
    uint64_t species; /* or NOBODY for everyone */
    float *values;    /* one for each slice; NaN where there is no record */
} Trace;

/* Start with the span and the slices. */
typedef struct {
    TickSpan span;
    uint32_t slices;
    uint32_t count;
    Trace at[MOST_TRACES];
} Traces;

/* The trait whose mean or spread it is, or NULL. */
const Trait *stat_trait(const World *world, uint32_t stat);
/* Such as "Mean antennae". Genes and ways of life go by the names that they have on other pages. */
Label stat_title(const World *world, uint32_t stat);
/* The other of NAME_mean and NAME_sd, if this is the first and the world has both. */
bool stat_find_spread(const World *world, uint32_t stat, uint32_t *spread);
/* The population, and the mean and spread of the traits that are measured for each species. */
bool stat_goes_by_species(const World *world, uint32_t stat);
/* With its way of life, if it has one. */
Label species_title(const World *world, const Species *species);

/* There must be room. */
void traces_add(Traces *traces, const World *world, uint32_t stat);
/* One for each of the species that were most numerous over the span, as many as there is room for.
 */
void traces_add_species(Traces *traces, const World *world, uint32_t stat);
void traces_free(Traces *traces);

/* Those with one unit, by their places among the traces. */
typedef struct {
    uint32_t count;
    uint32_t members[MOST_TRACES];
    float low, high; /* of their values; `low` is 0 if it is not far off */
} TraceGroup;

/* Returns how many groups there are. */
uint32_t traces_group(const Traces *traces, TraceGroup groups[MOST_TRACES]);
/* The least and the greatest value of one, as a group. Both are 0 if it has none. */
TraceGroup trace_extent(const Traces *traces, uint32_t trace);
