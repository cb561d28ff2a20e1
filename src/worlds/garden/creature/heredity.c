#include "heredity.h"

#include "worlds/garden/brain/wiring.h"

#define COUNT_CHANGE_CHANCE 0.12f
#define LEAP_CHANCE 0.03f
#define LEAP 8.0f

static float within_range(const GeneRow *row, float value) {
    value = clamp_f(value, row->trait.low, row->trait.high);
    return row->mutation == MUTATION_COUNT ? (float)floor_i32(value) : value;
}

static float invented(const World *world, const GeneRow *row, Rng *rng) {
    if (row->mutation == MUTATION_NONE || !gene_is_read(row, &world->params))
        return row->trait.usual;
    return within_range(row, lerp(row->founder_low, row->founder_high, rng_unit(rng)));
}

void heredity_invent(World *world, uint32_t index, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (uint32_t trait = 0; trait < garden->genes.count; trait++) {
        const GeneRow *row = garden->genes.rows[trait];
        all->gene[row->gene][index] = invented(world, row, rng);
    }
    (garden->shape.grows ? wiring_found : brain_randomise)(&garden->shape, all->weights, index,
                                                           rng);
}

void heredity_write(World *world, uint32_t index, const float *genome) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (uint32_t trait = 0; trait < garden->genes.count; trait++) {
        const GeneRow *row = garden->genes.rows[trait];
        all->gene[row->gene][index] = within_range(row, *genome++);
    }
    for (uint32_t link = 0; link < garden->shape.synapse_count; link++)
        *bank_at(all->weights, index, garden->shape.synapses[link].weight) =
            brain_weight(*genome++);
}

static float mutated(const World *world, const GeneRow *row, float value, Rng *rng) {
    if (row->mutation == MUTATION_NONE || !gene_is_read(row, &world->params))
        return value;
    if (row->mutation == MUTATION_HUE)
        return wrap_f(value + rng_normal(rng) * world_param(world, P_COLOUR_DRIFT), 360);
    if (row->mutation != MUTATION_COUNT) {
        const bool leaps = row->mutation == MUTATION_LEAP && rng_chance(rng, LEAP_CHANCE);
        const float deviation = row->deviation * (leaps ? LEAP : 1);
        value += rng_normal(rng) * deviation;
    } else if (rng_chance(rng, COUNT_CHANGE_CHANCE)) {
        value += rng_chance(rng, 0.5f) ? 1.0f : -1.0f;
    }
    return within_range(row, value);
}

void heredity_pass_on(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const bool crossed = mate != parent;
    all->parent[0][child] = all->id[parent];
    all->parent[1][child] = crossed ? all->id[mate] : NOBODY;
    all->species[child] = all->species[parent];
    all->generation[child] = all->generation[parent] + 1;
    for (uint32_t trait = 0; trait < garden->genes.count; trait++) {
        const GeneRow *row = garden->genes.rows[trait];
        const uint32_t donor =
            crossed && row->mutation != MUTATION_NONE && rng_chance(rng, 0.5f) ? mate : parent;
        all->gene[row->gene][child] = mutated(world, row, all->gene[row->gene][donor], rng);
    }
    bank_copy_row(all->weights, child, all->weights, parent);
    if (crossed)
        brain_cross(&garden->shape, all->weights, child, mate, rng);
    const float rate = world_param(world, P_MUTATION_RATE);
    const float strength = world_param(world, P_MUTATION_STRENGTH);
    if (garden->shape.grows)
        wiring_mutate(&garden->shape, all->weights, child, rate, strength,
                      world_param(world, P_NEW_LINKS), rng);
    else
        brain_mutate(&garden->shape, all->weights, child, rate, strength, rng);
}
