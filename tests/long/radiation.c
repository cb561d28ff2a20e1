/* What follows an impact. The control is a cataclysm, which kills as many, but by lot. */
#include "support/ages.h"

#define LARGE 4.5f
#define SHELLED 0.5f

enum { SEEN, WAYS_LOST, WAYS_REFILLED, PACE };
enum { HUNTERS = 1, LARGE_GRAZERS = 2, SHELLED_GRAZERS = 4, QUORUM = 10 };

/* A bit for each way of life that has so many. */
static uint32_t ways_in(const World *world, uint32_t least) {
    const Creatures *all = &garden_of(world)->creatures;
    uint32_t counts[SHELLED_GRAZERS + 1] = {0};
    for (uint32_t index = 0; index < all->count; index++)
        counts[creature_is_predator(all, index)         ? HUNTERS
               : all->gene[GENE_SIZE][index] > LARGE    ? LARGE_GRAZERS
               : all->gene[GENE_SHELL][index] > SHELLED ? SHELLED_GRAZERS
                                                        : 0]++;
    uint32_t ways = 0;
    for (uint32_t way = HUNTERS; way <= SHELLED_GRAZERS; way *= 2)
        ways |= counts[way] >= least ? way : 0;
    return ways;
}

static const BodyGene parts[] = {GENE_SIZE, GENE_JAWS, GENE_FINS, GENE_SHELL, GENE_SPINES};

/* Goes on until just before the next impact. Returns how far the mean body moved, each gene's range
 * being 1. */
/* One that is due every hour, just as an hour ends. */
static void suffer_impact(World *world) {
    apply_command(world, "set impacts 1h");
    impacts_rule.after_deaths(world);
    apply_command(world, "set impacts 0");
}

static double follow(World *world, uint32_t *ways_seen) {
    double start[COUNT_OF(parts)];
    for (uint32_t part = 0; part < COUNT_OF(parts); part++)
        start[part] = gene_mean(world, parts[part]);
    for (uint32_t census = 1; census < HOUR / CENSUS_TICKS; census++) {
        step_world(world, CENSUS_TICKS);
        *ways_seen |= ways_in(world, QUORUM);
    }
    double shift = 0;
    for (uint32_t part = 0; part < COUNT_OF(parts); part++) {
        const Trait *trait = &(Trait){.low = parts[part] == GENE_SIZE ? LEAST_SIZE : 0,
                                      .high = parts[part] == GENE_SIZE ? 20 : 1};
        shift = hypot(shift,
                      (gene_mean(world, parts[part]) - start[part]) / (trait->high - trait->low));
    }
    return shift;
}

/* The blows fall when the preset's would, at one hour and at two. */
static void observe_blows(World *world, double *figures, bool by_lot) {
    apply_command(world, "set impacts 0");
    for (uint32_t hour = 1; hour <= 2 && figures[SEEN] == 0; hour++) {
        step_world(world, hour * HOUR - (uint32_t)world->tick);
        World *alone = world_copy(world, &(Error){0});
        const uint32_t before = ways_in(world, QUORUM);
        if (by_lot)
            apply_command(world, "cataclysm");
        else
            suffer_impact(world);
        /* A way with any survivor can come back by breeding alone, which is no radiation. */
        const uint32_t lost = before & ~ways_in(world, 1);
        figures[WAYS_LOST] = __builtin_popcount(lost);
        uint32_t later = 0;
        if (figures[WAYS_LOST] >= 2) {
            const double shift = follow(world, &later);
            figures[WAYS_REFILLED] = __builtin_popcount(lost & later);
            figures[PACE] = shift / follow(alone, &later);
            figures[SEEN] = figures[WAYS_REFILLED] == figures[WAYS_LOST] && figures[PACE] >= 1.5;
        }
        world_destroy(alone);
    }
}

static void observe(World *world, double *figures) {
    observe_blows(world, figures, false);
}

static void observe_control(World *world, double *figures) {
    observe_blows(world, figures, true);
}

TEST(the_survivors_of_an_impact_refill_the_ways_of_life_that_were_lost) {
    const Survey runs = survey_gardens("preset=radiation", SEEDS, observe);
    const Survey control = survey_gardens("preset=radiation", SEEDS, observe_control);
    const Finding finding = finding_report("radiation", 1, runs.figure[SEEN], control.figure[SEEN]);
    sample_report("ways of life lost", runs.figure[WAYS_LOST]);
    sample_report("refilled", runs.figure[WAYS_REFILLED]);
    sample_report("change of body, over that when left alone", runs.figure[PACE]);
    sample_report("ways of life lost in the control", control.figure[WAYS_LOST]);
    assert_true(finding.seen >= 14 && finding.seen_in_control <= 3);
}
