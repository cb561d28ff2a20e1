#pragma once

/* A Muller plot: each great clade is a band as thick as its share, growing out of its parent. */

#include "termarium/world/instruments/clades.h"

typedef struct {
    int32_t parent; /* an earlier band, or -1 */
    /* In the latest column, as shares of everyone from the top. Its descendants lie between. */
    float top, bottom;
    float upper, lower; /* the thickness of its own, above them and below */
} MullerBand;

/* After the clades come those who are in none, and then any species that is set apart. */
typedef struct {
    const World *world;
    MullerBand bands[MOST_CLADES + 2];
    uint32_t count;
    uint32_t *band_of; /* for each row of the lineage */
    float above;       /* the share of a band that lies above its children */
} Muller;

/* `apart` may be NULL. */
Muller muller_open(const World *world, const Clades *clades, const Species *apart, float above);
/* Places the bands for some ticks. False if nobody was counted in them. */
bool muller_stack(Muller *muller, TickSpan ticks);
/* The species that makes up most of a band over some ticks, or NULL. */
const Species *muller_chief(const Muller *muller, uint32_t band, TickSpan ticks);
void muller_close(Muller *muller);
