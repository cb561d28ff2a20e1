#include "census.h"

#include "termarium/world/genetics/portrait.h"
#include "termarium/world/guide/card.h"
#include "termarium/world/instruments/roll.h"

#include <stdlib.h>

/* How long a likeness is kept. */
#define LIKENESS_SECONDS 20.0
/* A species passes the one above it only when it is this much larger, and by a few besides. */
#define OVERTAKING 1.2f

enum { MOST_SAMPLED = 32, FEW_SPECIES = 24 };

typedef struct {
    uint32_t members;
    float diet; /* summed */
    float rank;
} Count;

static void sample_likeness(CensusEntry *entry, const World *world) {
    const uint32_t stride = (entry->members + MOST_SAMPLED - 1) / MOST_SAMPLED;
    uint32_t indexes[MOST_SAMPLED];
    Members sample = {indexes, 0};
    uint32_t met = 0;
    for (uint32_t index = 0; index < world_creatures(world) && met < entry->members; index++) {
        const Individual one = world->kind->individual(world, index);
        if (one.species != entry->id || met++ % stride != 0)
            continue;
        indexes[sample.count++] = index;
        entry->hue =
            wrap_f(entry->hue + ring_offset(entry->hue, one.hue, 360) / (float)sample.count, 360);
    }
    members_mean_traits(world, sample, entry->traits);
    float *genes = form_genes(world, entry->traits);
    entry->words = portrait_describe(world, genes);
    entry->wears = form_wears(world, genes);
    free(genes);
}

/* A count for each row of the lineage. The caller frees them. */
static Count *count_members(const World *world) {
    const Lineage *lineage = &world->lineage;
    Count *counts = memory_zeroed(lineage->count, sizeof *counts);
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const Species *species = lineage_find(lineage, one.species);
        if (species != NULL) {
            counts[species - lineage->species].members++;
            counts[species - lineage->species].diet += one.diet;
        }
    }
    return counts;
}

/* The place that a species had, or the count if it had none. */
static uint32_t place_in(const Census *census, uint64_t id) {
    uint32_t place = 0;
    while (place < census->count && census->largest[place].id != id)
        place++;
    return place;
}

void census_take(Census *census, const World *world, double now) {
    const Lineage *lineage = &world->lineage;
    const Census last = *census;
    Count *counts = count_members(world);
    *census = (Census){.bands = world->kind->species->bands(world)};
    for (uint32_t row = 0; row < lineage->count; row++)
        census->living += counts[row].members > 0;
    /* Among a crowd of founders only those that have taken hold get a row, and then keep it. */
    const uint32_t least = census->living > FEW_SPECIES
                               ? min_u32(world_creatures(world) / 25 + 2, ESTABLISHED_MEMBERS)
                               : 1;
    for (uint32_t row = 0; row < lineage->count; row++) {
        const uint32_t lead = last.count - place_in(&last, lineage->species[row].id);
        if (counts[row].members >= (lead > 0 ? 1 : least))
            counts[row].rank =
                (float)(counts[row].members + ESTABLISHED_MEMBERS) * powf(OVERTAKING, (float)lead);
        census->count += counts[row].rank > 0 && census->count < MOST_IN_CENSUS;
    }
    for (CensusEntry *entry = census->largest; entry < census->largest + census->count; entry++) {
        Count *best = counts;
        for (Count *count = counts; count < counts + lineage->count; count++)
            best = count->rank > best->rank ? count : best;
        best->rank = 0;
        const Species *species = &lineage->species[best - counts];
        const uint32_t was = place_in(&last, species->id);
        const bool fresh = was < last.count && now < last.largest[was].sampled + LIKENESS_SECONDS;
        *entry = fresh ? last.largest[was] : (CensusEntry){.id = species->id, .sampled = now};
        entry->name = species_name(species);
        entry->members = best->members;
        entry->hunts = species->hunts || best->diet > 0.5f * (float)best->members;
        const Livelihood *way = world_livelihood(world, species->livelihood);
        entry->way = way != NULL ? way->word : NULL;
        if (!fresh)
            sample_likeness(entry, world);
    }
    free(counts);
}
