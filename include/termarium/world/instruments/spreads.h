#pragma once

/* How each trait is spread through the population, now and at moments all through the run. */

#include "termarium/world/archive.h"
#include "termarium/world/genetics/traits.h"

typedef struct World World;

enum { SPREAD_INTERVAL = 2000, SPREAD_MOMENTS = 24, SPREAD_BINS = 32 };

typedef struct {
    float shares[SPREAD_BINS]; /* of the population, in equal steps of the trait's range */
    float mean;
} TraitSpread;

/* Thinned with age. Start from {0}. */
typedef struct {
    uint32_t count;
    uint64_t ticks[SPREAD_MOMENTS];
    TraitSpread *traits; /* all of them for each moment */
} Spreads;

/* False for a moment from before there was such a trait. */
bool spread_is_known(const TraitSpread *spread);
uint32_t spread_bin(const Trait *trait, float value);
/* One for each trait: of a species, or of everyone for NOBODY. */
void spreads_measure(const World *world, uint64_t species, TraitSpread *spreads);
const TraitSpread *spreads_at(const World *world, uint32_t moment);

void spreads_sample(World *world);
void spreads_visit(World *world, Archive *archive);
void spreads_free(Spreads *spreads);
