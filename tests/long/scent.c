/* Laying scent and heeding it. In the control, the scent is wiped before anyone can smell it. */
#include "support/survey.h"

#include <stdlib.h>

enum { MARKING, HEEDING, TRAILS };
enum { SETTLING = 10000, TICKS = 20000, INTERVAL = 500, LOOKS = (TICKS - SETTLING) / INTERVAL };

static double mean_change(const World *world, Sense sense, float from, float to, Act act) {
    const uint32_t count = world->kind->population(world);
    float *changes = what_if(world, sense, from, to, act);
    double total = 0;
    for (uint32_t index = 0; index < count; index++)
        total += changes[index];
    free(changes);
    return total / max_u32(count, 1);
}

/* Smell has no direction, so the way to stay on a trail is to slow down on it. */
static void run(World *world, double *figures, bool wiped) {
    while (world->tick < TICKS) {
        world_step(world);
        if (wiped)
            field_fade(&garden_of(world)->scent, 0, world->engine);
        if (world->tick > SETTLING && world->tick % INTERVAL == 0) {
            figures[MARKING] += mean_change(world, SENSE_ENERGY, 0.2f, 0.7f, ACT_SCENT) / LOOKS;
            figures[HEEDING] -= mean_change(world, SENSE_SMELL, 0, 0.5f, ACT_MOVE) / LOOKS;
        }
    }
    figures[TRAILS] = fmin(figures[MARKING], figures[HEEDING]);
}

static void observe(World *world, double *figures) {
    run(world, figures, false);
}

static void observe_control(World *world, double *figures) {
    run(world, figures, true);
}

TEST(scent_trails_are_rare) {
    const Survey runs = survey("pheromones=on", SEEDS, observe);
    const Survey control = survey("pheromones=on", SEEDS, observe_control);
    finding_report("marking when fed", 0.05, runs.figure[MARKING], control.figure[MARKING]);
    finding_report("slowing on scent", 0.05, runs.figure[HEEDING], control.figure[HEEDING]);
    const Finding trails =
        finding_report("scent trails", 0.05, runs.figure[TRAILS], control.figure[TRAILS]);
    assert_true(trails.seen <= SEEDS / 4);
}
