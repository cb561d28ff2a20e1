#include "support/support.h"

TEST(classic_holds_its_nutrient_on_every_seed) {
    double low = 1;
    double high = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        World *world = make_garden(seed, "preset=classic");
        step_world(world, 10000);
        low = fmin(low, stat_of(world, "nutrient_mean"));
        high = fmax(high, stat_of(world, "nutrient_mean"));
        world_destroy(world);
    }
    printf("measured: classic nutrient_mean at tick 10,000, 20 seeds: %.3f to %.3f\n", low, high);
    assert_true(low >= 0.21 && high <= 0.24);
}
