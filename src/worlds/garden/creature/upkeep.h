#pragma once

/* What follows a decision in either garden: the bill, ageing, and what it means to do. */

#include "lanes.h"

#define BITING_GAP 3.0f

/* The parameters that both gardens' bills have. */
typedef struct {
    float metabolism, movement_cost, predation, breed_threshold;
    float antenna_cost; /* a tick, for each unit of reach */
    float lunge;        /* in body radii, for full jaws */
    float mouthful;     /* in field levels */
} Rates;

static inline Rates rates_of(const World *world) {
    return (Rates){.metabolism =
                       world_param(world, P_BASE_METABOLISM) * world_param(world, P_UPKEEP),
                   .movement_cost = world_param(world, P_MOVEMENT_COST),
                   .predation = world_param(world, P_PREDATION_POWER),
                   .breed_threshold = world_param(world, P_BREED_THRESHOLD),
                   .antenna_cost = world_param(world, P_ANTENNA_COST) / (100 * 1000),
                   .lunge = world_param(world, P_LUNGE) * world_param(world, P_PREDATION_POWER),
                   .mouthful = world_param(world, P_MOUTHFUL) * world_param(world, P_GRAZING_RATE) *
                               FIELD_ONE};
}

SIMD_INLINE Ints count_down(int32_t *ticks, int32_t by) {
    const Ints left = ints_load(ticks) - by;
    ints_store(ticks, left & (left > 0));
    return left <= 0;
}

SIMD_INLINE Ints is_hunting(const Surroundings *around, uint32_t first) {
    return gate_open(around, first, ACT_HUNT) &
           (floats_load(around->creatures->gap + first) < INFINITY);
}

/* For `stride` ticks. */
SIMD_INLINE void pay_and_intend(const Surroundings *around, const Rates *rates, uint32_t first,
                                int32_t stride, Floats spent, Ints bites) {
    const Creatures *all = around->creatures;
    spent = with_factor(around, spent, all->upkeep_factor + first);
    const Floats energy = floats_max(floats_load(all->energy + first) - spent, floats_all(-1));
    floats_store(all->energy + first, energy);
    ints_store(all->age + first, ints_load(all->age + first) + stride);
    const Ints breeds = gate_open(around, first, ACT_BREED) &
                        count_down(all->rest + first, stride) & (energy > rates->breed_threshold);
    ints_store(all->intents + first, (breeds & INTENT_BREED) | (bites & INTENT_BITE) |
                                         (gate_open(around, first, ACT_SCENT) & INTENT_SCENT));
}
