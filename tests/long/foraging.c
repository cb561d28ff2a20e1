/* How a meadow's grazers steer. The control is the same bodies with random brains. */
#include "support/survey.h"

enum { ASCENT, CONTROL, LOOKS = 20 };

/* The correlation, over all creatures, between turning right and having more food on the right. */
static double ascent(World *world) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    Moments steering = {0};
    for (uint32_t look = 0; look < LOOKS; look++) {
        step_world(world, 5);
        for (uint32_t index = 0; index < all->count; index++)
            moments_add(&steering,
                        creature_signal(all, index, SENSE_FOOD_RIGHT) -
                            creature_signal(all, index, SENSE_FOOD_LEFT),
                        creature_signal(all, index, garden->shape.output.first_unit + ACT_TURN));
    }
    return moments_correlation(&steering);
}

static void observe(World *world, double *figures) {
    Garden *garden = garden_of(world);
    step_world(world, 15000);
    figures[ASCENT] = ascent(world);
    Rng rng = {world->seed};
    for (uint32_t index = 0; index < garden->creatures.count; index++)
        brain_randomise(&garden->shape, garden->creatures.weights, index, &rng);
    figures[CONTROL] = ascent(world);
}

TEST(grazers_climb_the_gradient) {
    const Survey runs = survey("", SEEDS, observe);
    const Finding finding =
        finding_report("gradient ascent", 0.1, runs.figure[ASCENT], runs.figure[CONTROL]);
    assert_usual(finding);
}
