/* Food, from the user's hand or from the feeder. */
#include "aquarium.h"

enum { PINCH = 14 };

bool tank_drop_flake(World *world, Point place, Error *error) {
    Tank *tank = tank_of(world);
    if (tank->flake_count == MOST_FLAKES)
        return error_fail(error, "the water is full of food already");
    tank->flakes[tank->flake_count++] = (Flake){place.x, min_f(place.y, floor_at(world, 0.8f)), 0};
    return true;
}

bool tank_feed(World *world, Rng rng, Error *error) {
    const float middle = rng_between(&rng, 0.25f, 0.75f);
    uint32_t dropped = 0;
    for (; dropped < PINCH; dropped++) {
        const float x = (middle + rng_between(&rng, -0.2f, 0.2f)) * world_span(world).x;
        if (!tank_drop_flake(world, (Point){x, SURFACE + 30 * rng_unit(&rng)}, error))
            break;
    }
    return dropped > 0;
}

void tank_run_feeder(World *world) {
    enum { SECOND = TICKS_PER_MINUTE / 60, FIRST_PINCH = 3 * SECOND };
    const uint64_t interval = (uint64_t)world->params.at[P_FEEDER] * SECOND;
    if (interval > 0 && tank_of(world)->count > 0 &&
        world->tick % interval == FIRST_PINCH % interval)
        tank_feed(world, world_rng(world, PURPOSE_FEEDING, 0), &(Error){0});
}
