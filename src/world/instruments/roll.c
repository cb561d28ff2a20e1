#include "termarium/world/instruments/roll.h"

#include "termarium/world/world.h"

#include <stdlib.h>
#include <string.h>

Roll roll_call(const World *world) {
    const Lineage *lineage = &world->lineage;
    const uint32_t population = world->kind->population(world);
    /* The extra row is for those of no known species. */
    const Roll roll = {memory_zeroed(lineage->count + 1, sizeof(Members)),
                       memory_zeroed(population, sizeof(uint32_t))};
    uint32_t *rows = memory_zeroed(population, sizeof *rows);
    for (uint32_t index = 0; index < population; index++) {
        const Species *species =
            lineage_find(lineage, world->kind->individual(world, index).species);
        rows[index] = species != NULL ? (uint32_t)(species - lineage->species) : lineage->count;
        roll.species[rows[index]].count++;
    }
    for (uint32_t row = 0, start = 0; row <= lineage->count; row++) {
        const uint32_t count = roll.species[row].count;
        roll.species[row] = (Members){roll.indexes + start, 0};
        start += count;
    }
    for (uint32_t index = 0; index < population; index++) {
        Members *members = &roll.species[rows[index]];
        members->indexes[members->count++] = index;
    }
    free(rows);
    return roll;
}

void roll_free(Roll *roll) {
    free(roll->species);
    free(roll->indexes);
    *roll = (Roll){0};
}

void members_read_nearest(const World *world, Members members, const float *means, float *nearest) {
    enum { MOST_TRIED = 24 };
    const Traits traits = world_traits(world);
    const uint32_t tried = min_u32(members.count, MOST_TRIED);
    bool has_bodies = false;
    for (uint32_t trait = 0; trait < traits.count; trait++)
        has_bodies |= traits.rows[trait].is_blueprint;
    float own[MAX_TRAITS];
    float least = INFINITY;
    for (uint32_t turn = 0; turn < tried; turn++) {
        world->kind->species->read_traits(
            world, members.indexes[(uint64_t)turn * members.count / tried], own);
        float gap = 0;
        for (uint32_t trait = 0; trait < traits.count; trait++) {
            const Trait *row = &traits.rows[trait];
            if ((trait_is_bodily(row) || !has_bodies) && !row->is_marker)
                gap += fabsf(own[trait] - means[trait]) / (row->high - row->low);
        }
        if (gap < least)
            memcpy(nearest, own, traits.count * sizeof *own);
        least = min_f(least, gap);
    }
}

static float bodily_gap(Traits traits, const float *one, const float *other) {
    float gap = 0;
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        const Trait *row = &traits.rows[trait];
        if (trait_is_bodily(row) && !row->is_marker)
            gap += fabsf(one[trait] - other[trait]) / (row->high - row->low);
    }
    return gap;
}

/* Among chains and five-armed stars, the one nearest the mean would be a rare one with three. */
uint32_t members_typical(const World *world, Members members) {
    enum { MOST_TRIED = 24 };
    const Traits traits = world_traits(world);
    const uint32_t tried = min_u32(members.count, MOST_TRIED);
    uint32_t indexes[MOST_TRIED] = {0};
    float own[MOST_TRIED][MAX_TRAITS];
    float gaps[MOST_TRIED] = {0};
    for (uint32_t turn = 0; turn < tried; turn++) {
        indexes[turn] = members.indexes[(uint64_t)turn * members.count / tried];
        world->kind->species->read_traits(world, indexes[turn], own[turn]);
        for (uint32_t other = 0; other < turn; other++) {
            const float gap = bodily_gap(traits, own[turn], own[other]);
            gaps[turn] += gap;
            gaps[other] += gap;
        }
    }
    uint32_t best = 0;
    for (uint32_t turn = 1; turn < tried; turn++)
        best = gaps[turn] < gaps[best] ? turn : best;
    return indexes[best];
}

void members_lend_blueprint(const World *world, Members members, float *means) {
    if (world->kind->genomes->develop == NULL || members.count == 0)
        return;
    const Traits traits = world_traits(world);
    float own[MAX_TRAITS];
    world->kind->species->read_traits(world, members_typical(world, members), own);
    for (uint32_t trait = 0; trait < traits.count; trait++)
        means[trait] = traits.rows[trait].is_blueprint ? own[trait] : means[trait];
}

void members_mean_traits(const World *world, Members members, float *means) {
    const Traits traits = world_traits(world);
    float own[MAX_TRAITS];
    world->kind->species->read_traits(world, members.indexes[0], means);
    for (uint32_t member = 1; member < members.count; member++) {
        const float weight = 1 / (float)(member + 1);
        world->kind->species->read_traits(world, members.indexes[member], own);
        for (uint32_t trait = 0; trait < traits.count; trait++) {
            const Trait *row = &traits.rows[trait];
            const float lap = row->high - row->low;
            float *mean = &means[trait];
            if (row->shape == TRAIT_HUE || (row->is_marker && !row->is_blueprint))
                *mean =
                    row->low +
                    wrap_f(*mean - row->low + ring_offset(*mean, own[trait], lap) * weight, lap);
            else if (row->choices == NULL)
                *mean += (own[trait] - *mean) * weight;
            else
                *mean = own[trait];
        }
    }
    members_lend_blueprint(world, members, means);
}
