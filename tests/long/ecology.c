/* The meadow evolves, in a balance that food sets. */
#include "support/survey.h"

#include <string.h>

static const struct {
    const char *name;
    double low, high;
} targets[] = {
    {"population", 250, 700},          {"cap_refusals", 0, 0},     {"reseeds", 0, 0},
    {"generation_mean", 80, INFINITY}, {"lineages", 3, INFINITY},  {"bloom_cover", 0.2, 1},
    {"over_random", 2, INFINITY},      {"over_blind", 2, INFINITY}};

enum {
    TARGETS = COUNT_OF(targets),
    ALL_MET = TARGETS,
    EARLY_LEAST,
    EARLY_MOST,
    FIRST_MINUTE = 3600
};

static double figure_named(const World *world, const Assay *assay, const char *name) {
    for (uint32_t row = 0; row < assay->count; row++) {
        if (strcmp(assay->figures[row].name, name) == 0)
            return assay->figures[row].value;
    }
    return stat_of(world, name);
}

static void observe_targets(World *world, double *figures) {
    figures[EARLY_LEAST] = INFINITY;
    while (world->tick < FIRST_MINUTE) {
        world_step(world);
        figures[EARLY_LEAST] = fmin(figures[EARLY_LEAST], world->kind->population(world));
        figures[EARLY_MOST] = fmax(figures[EARLY_MOST], world->kind->population(world));
    }
    step_world(world, 30000 - FIRST_MINUTE);
    const Assay assay = world->kind->assay(world);
    figures[ALL_MET] = 1;
    for (uint32_t target = 0; target < TARGETS; target++) {
        figures[target] = figure_named(world, &assay, targets[target].name);
        figures[ALL_MET] *=
            figures[target] >= targets[target].low && figures[target] <= targets[target].high;
    }
}

TEST(nine_seeds_in_ten_meet_every_target) {
    const Survey runs = survey("", 30, observe_targets);
    for (uint32_t target = 0; target < TARGETS; target++) {
        const Sample sample = runs.figure[target];
        const uint32_t met = sample_count_within(sample, targets[target].low, targets[target].high);
        sample_report(label_format("%s, met by %u", targets[target].name, met).text, sample);
    }
    sample_report("least population in the first minute", runs.figure[EARLY_LEAST]);
    sample_report("most population in the first minute", runs.figure[EARLY_MOST]);
    const uint32_t met = sample_count_within(runs.figure[ALL_MET], 1, 1);
    printf("measured: every target at tick 30,000: %u of 30 seeds\n", met);
    assert_true(met >= 27);
}

static void observe_population(World *world, double *figures) {
    step_world(world, 10000);
    for (uint32_t look = 0; look < 50; look++) {
        step_world(world, 100);
        figures[0] += world->kind->population(world) / 50.0;
    }
}

TEST(slower_water_feeds_fewer) {
    const Sample usual = survey("", 10, observe_population).figure[0];
    const Sample slow = survey("water_pace=0.1", 10, observe_population).figure[0];
    sample_report("mean population, ticks 10,000 to 15,000", usual);
    sample_report("the same with the water at pace 0.1", slow);
    assert_true(sample_median(slow) < 0.9 * sample_median(usual));
}
