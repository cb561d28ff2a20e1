/* The water's share of a tick. */
#include "flow.h"

#include "rule.h"

#define SPECKS_PER_CELL 0.0016f
#define LEAST_FEED 0.005f

enum { STARTING_DISCS = 28, CHANCE_BLOOM_RADIUS = 3 };

Water flow_found(const World *world, Rng *rng) {
    Water water =
        water_create(garden_cells_along(world->size.width), garden_cells_along(world->size.height));
    const uint32_t discs = max_u32((uint32_t)(STARTING_DISCS * world_roominess(world)), 1);
    for (uint32_t disc = 0; disc < discs; disc++) {
        const uint32_t cell = water_any_cell(&water, rng);
        water_inoculate(&water, cell, 4 + (int32_t)rng_below(rng, 7));
    }
    return water;
}

void flow_water(const World *world, Water *water, GardenParam feed, GardenParam decay, Rng *rng) {
    const float time_step =
        garden_of(world)->fauna->water_lag > 0 ? 1 : world_param(world, P_WATER_PACE);
    const Field *terrain = &garden_of(world)->terrain;
    Conditions conditions = {time_step, terrain,
                             .count = terrain->cells != NULL ? HABITAT_COUNT : 1};
    for (Habitat habitat = 0; habitat < conditions.count; habitat++) {
        const Chemistry shift = garden_of(world)->climate.in[habitat].shift;
        conditions.chemistries[habitat] =
            (Chemistry){max_f(world_param(world, feed) + shift.feed, LEAST_FEED),
                        world_param(world, decay) + shift.decay};
    }
    water_react(water, &conditions, world->engine);
    const float fertility = world_param(world, P_FERTILITY);
    const uint32_t cells = (uint32_t)field_area(&water->nutrient);
    const float specks = fertility * world_param(world, P_SPECKLE) * SPECKS_PER_CELL * (float)cells;
    for (uint32_t left = rng_round(rng, specks); left > 0; left--)
        water_speck(water, rng_below(rng, cells));
    const float blooms = fertility * world_param(world, P_BLOOM_RATE) * world_roominess(world);
    for (uint32_t left = rng_round(rng, blooms); left > 0; left--)
        water_bloom(water, rng_below(rng, cells), CHANCE_BLOOM_RADIUS);
}

void flow_all(World *world, Rng *rng) {
    flow_water(world, &garden_of(world)->water, P_BLOOM_FEED, P_BLOOM_DECAY, rng);
    FOR_RULES(world, flow) {
        (*rule)->flow(world, rng);
    }
}

bool flow_is_due(const World *world) {
    const float lag = garden_of(world)->fauna->water_lag;
    return lag == 0 || world->tick % (uint64_t)lroundf(lag / world_param(world, P_WATER_PACE)) == 0;
}
