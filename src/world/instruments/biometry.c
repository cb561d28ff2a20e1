#include "termarium/world/instruments/roll.h"

#include "termarium/world/instruments/thinning.h"
#include "termarium/world/world.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 1000, MOST_SAMPLED = 1000, LEAST_MEMBERS = 3 };

const char *const measure_endings[MEASURE_COUNT] = {"mean", "sd"};

Measured biometry_traits(const World *world) {
    const Traits traits = world->kind->species != NULL ? world_traits(world) : (Traits){0};
    Measured measured = {0};
    for (uint32_t row = 0; row < traits.count && measured.count < MOST_MEASURED; row++) {
        const Trait *trait = &traits.rows[row];
        if (!trait->is_blueprint &&
            kind_find_stat(world->kind, label_format("%s_mean", trait->name).text, &(uint32_t){0}))
            measured.traits[measured.count++] = row;
    }
    return measured;
}

static float origin_of(const Trait *trait, Measure measure) {
    return measure == MEASURE_MEAN ? trait->low : 0;
}

float biometry_value(const World *world, const Measured *measured, uint32_t moment,
                     uint64_t species, uint32_t place, Measure measure) {
    const Trait *trait = &world->kind->genomes->traits(world).rows[measured->traits[place]];
    for (uint32_t slot = 0; slot < BIOMETRY_SLOTS; slot++) {
        const Measurements *each = &world->biometry.moments[moment][slot];
        const uint32_t level = each->levels[place][measure];
        if (each->species == species && level > 0)
            return (float)(origin_of(trait, measure) +
                           (double)(trait->high - trait->low) * (level - 1) / STEPS);
    }
    return NAN;
}

static void measure_members(const World *world, const Measured *measured, Members members,
                            Measurements *out) {
    const uint32_t count = min_u32(members.count, MOST_SAMPLED);
    double sums[MOST_MEASURED] = {0};
    double squares[MOST_MEASURED] = {0};
    float own[MAX_TRAITS];
    for (uint64_t sample = 0; sample < count; sample++) {
        world->kind->species->read_traits(world, members.indexes[sample * members.count / count],
                                          own);
        for (uint32_t place = 0; place < measured->count; place++) {
            const double value = own[measured->traits[place]];
            sums[place] += value;
            squares[place] += value * value;
        }
    }
    for (uint32_t place = 0; place < measured->count; place++) {
        const Trait *trait = &world->kind->genomes->traits(world).rows[measured->traits[place]];
        const Dispersion dispersion = dispersion_of(sums[place], squares[place], count);
        const double values[MEASURE_COUNT] = {dispersion.mean, dispersion.deviation};
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            const double share =
                (values[measure] - origin_of(trait, measure)) / (trait->high - trait->low);
            out->levels[place][measure] = (uint16_t)(1.5 + STEPS * clamp_d(share, 0, 1));
        }
    }
}

static void reserve(Biometry *biometry) {
    if (biometry->moments == NULL)
        biometry->moments = memory_zeroed(BIOMETRY_MOMENTS, sizeof *biometry->moments);
}

void biometry_sample(World *world) {
    Biometry *biometry = &world->biometry;
    reserve(biometry);
    if (biometry->count == BIOMETRY_MOMENTS)
        biometry->count =
            thinning_apply(biometry->ticks, biometry->moments, sizeof *biometry->moments,
                           biometry->count, BIOMETRY_INTERVAL);
    Measurements *slots = biometry->moments[biometry->count];
    memset(slots, 0, sizeof *biometry->moments);
    biometry->ticks[biometry->count++] = world->tick;
    const Measured measured = biometry_traits(world);
    Roll roll = roll_call(world);
    for (uint32_t slot = 0; slot < BIOMETRY_SLOTS && world->lineage.count > 0; slot++) {
        uint32_t largest = 0;
        for (uint32_t row = 1; row < world->lineage.count; row++)
            largest = roll.species[row].count > roll.species[largest].count ? row : largest;
        if (roll.species[largest].count < LEAST_MEMBERS)
            break;
        slots[slot].species = world->lineage.species[largest].id;
        slots[slot].members = roll.species[largest].count;
        measure_members(world, &measured, roll.species[largest], &slots[slot]);
        roll.species[largest].count = 0;
    }
    roll_free(&roll);
}

void biometry_visit(World *world, Archive *archive) {
    Biometry *biometry = &world->biometry;
    archive->section = "biometry";
    if (archive->failed ||
        (archive_reading(archive) ? !archive_has(archive, "tick") : biometry->count == 0))
        return;
    reserve(biometry);
    biometry->count = thinning_visit_ticks(biometry->ticks, biometry->count, BIOMETRY_MOMENTS,
                                           world->tick, archive);
    Measurements *first = biometry->moments[0];
    const size_t count = (size_t)biometry->count * BIOMETRY_SLOTS;
    archive_members(archive, (RecordSpec){"species", VALUE_U64, 0, 0x1p52}, &first->species,
                    sizeof *first, count);
    archive_members(archive, (RecordSpec){"members", VALUE_U32, 0, 1e8}, &first->members,
                    sizeof *first, count);
    const Measured measured = biometry_traits(world);
    for (uint32_t place = 0; place < measured.count; place++) {
        const char *trait = world->kind->genomes->traits(world).rows[measured.traits[place]].name;
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
            archive_optional(
                archive,
                (RecordSpec){label_format("%s.%s", measure_endings[measure], trait).text, VALUE_U16,
                             0, STEPS + 1},
                (Fallback){0, false}, &first->levels[place][measure], sizeof *first, count);
    }
}

void biometry_free(Biometry *biometry) {
    free(biometry->moments);
    *biometry = (Biometry){0};
}
