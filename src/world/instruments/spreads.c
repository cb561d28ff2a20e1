#include "termarium/world/instruments/thinning.h"
#include "termarium/world/world.h"

#include <stdlib.h>
#include <string.h>

bool spread_is_known(const TraitSpread *spread) {
    bool known = false;
    for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
        known |= spread->shares[bin] > 0;
    return known;
}

uint32_t spread_bin(const Trait *trait, float value) {
    return (uint32_t)clamp_i32(
        (int32_t)((value - trait->low) / (trait->high - trait->low) * SPREAD_BINS), 0,
        SPREAD_BINS - 1);
}

void spreads_measure(const World *world, uint64_t species, TraitSpread *spreads) {
    enum { MOST_SAMPLED = 4000 };
    const Traits traits = world_traits(world);
    const uint64_t population = world->kind->population(world);
    const uint32_t samples = min_u32((uint32_t)population, MOST_SAMPLED);
    float own[MAX_TRAITS];
    float counted = 0;
    memset(spreads, 0, traits.count * sizeof *spreads);
    for (uint32_t sample = 0; sample < samples; sample++) {
        const uint32_t index = (uint32_t)(sample * population / samples);
        if (species != NOBODY && world->kind->individual(world, index).species != species)
            continue;
        world->kind->species->read_traits(world, index, own);
        counted++;
        for (uint32_t trait = 0; trait < traits.count; trait++) {
            spreads[trait].shares[spread_bin(&traits.rows[trait], own[trait])]++;
            spreads[trait].mean += (own[trait] - spreads[trait].mean) / counted;
        }
    }
    for (uint32_t trait = 0; samples > 0 && trait < traits.count; trait++) {
        for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
            spreads[trait].shares[bin] /= (float)samples;
    }
}

const TraitSpread *spreads_at(const World *world, uint32_t moment) {
    return world->spreads.traits + (size_t)moment * world_traits(world).count;
}

static void reserve(World *world) {
    if (world->spreads.traits == NULL)
        world->spreads.traits =
            memory_zeroed((size_t)SPREAD_MOMENTS * world_traits(world).count, sizeof(TraitSpread));
}

void spreads_sample(World *world) {
    Spreads *spreads = &world->spreads;
    const size_t each = world_traits(world).count;
    if (world->kind->population(world) == 0)
        return;
    reserve(world);
    /* The first moment stays, whatever its tick: it is what the present is held against. */
    if (spreads->count == SPREAD_MOMENTS)
        spreads->count =
            1 + thinning_apply(spreads->ticks + 1, spreads->traits + each,
                               each * sizeof(TraitSpread), spreads->count - 1, SPREAD_INTERVAL);
    spreads_measure(world, NOBODY, spreads->traits + spreads->count * each);
    spreads->ticks[spreads->count++] = world->tick;
}

static void visit_trait(World *world, uint32_t row, Archive *archive) {
    const Traits traits = world->kind->genomes->traits(world);
    const Spreads *spreads = &world->spreads;
    TraitSpread moments[SPREAD_MOMENTS];
    for (uint32_t moment = 0; moment < spreads->count; moment++)
        moments[moment] = spreads->traits[moment * traits.count + row];
    archive_optional(
        archive,
        (RecordSpec){label_format("of.%s", traits.rows[row].name).text, VALUE_F32, -1e9, 1e9},
        (Fallback){0, false}, moments, sizeof(float),
        spreads->count * (sizeof(TraitSpread) / sizeof(float)));
    for (uint32_t moment = 0; archive_reading(archive) && moment < spreads->count; moment++) {
        for (uint32_t bin = 0; bin < SPREAD_BINS; bin++)
            moments[moment].shares[bin] = clamp_f(moments[moment].shares[bin], 0, 1);
        spreads->traits[moment * traits.count + row] = moments[moment];
    }
}

void spreads_visit(World *world, Archive *archive) {
    Spreads *spreads = &world->spreads;
    archive->section = "spread";
    if (archive->failed)
        return;
    if (!archive_has(archive, "tick")) {
        spreads_sample(world);
        return;
    }
    reserve(world);
    spreads->count =
        thinning_visit_ticks(spreads->ticks, spreads->count, SPREAD_MOMENTS, world->tick, archive);
    for (uint32_t row = 0; row < world_traits(world).count; row++)
        visit_trait(world, row, archive);
}

void spreads_free(Spreads *spreads) {
    free(spreads->traits);
    *spreads = (Spreads){0};
}
