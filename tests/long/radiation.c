/* What follows an impact. The control is a cataclysm, which kills as many, but by lot. */
#include "support/ages.h"

#include <stdlib.h>

enum { WAYS_TAKEN, WAYS_LOST, RESEEDS };
enum { QUORUM = 10, MOST_SPECIES = 1 << 14 };

/* One that is due every hour, just as an hour ends. */
static void suffer_impact(World *world) {
    apply_command(world, "set impacts 1h");
    impacts_rule.after_deaths(world);
    apply_command(world, "set impacts 0");
}

/* For each species, the livelihood that its line had when the blow fell. */
static void trace_origins(const World *world, uint32_t *origins, uint64_t last_old) {
    const Lineage *lineage = &world->lineage;
    for (const Species *one = lineage->species; one < lineage->species + lineage->count; one++) {
        assert_true(one->id < MOST_SPECIES);
        if (origins[one->id] == NO_LIVELIHOOD)
            origins[one->id] = one->id <= last_old ? one->livelihood : origins[one->parent];
    }
}

/* Those that now belong mostly to lines which lived otherwise. Reseeded lines have no origin. */
static uint32_t count_ways_taken(const World *world, const uint32_t *origins) {
    const Creatures *all = &garden_of(world)->creatures;
    uint32_t members[WAY_COUNT] = {0};
    uint32_t newcomers[WAY_COUNT] = {0};
    for (uint32_t index = 0; index < all->count; index++) {
        const WayOfLife way = creature_way(all, index);
        const uint32_t origin = origins[all->species[index]];
        members[way]++;
        newcomers[way] += origin != NO_LIVELIHOOD && origin != 1 + way;
    }
    uint32_t taken = 0;
    for (WayOfLife way = 0; way < WAY_COUNT; way++)
        taken += newcomers[way] >= QUORUM && 2 * newcomers[way] > members[way];
    return taken;
}

/* The blow falls when the preset's first would, and is followed until the next would fall. */
static void observe_blow(World *world, double *figures, bool by_lot) {
    uint32_t *origins = memory_zeroed(MOST_SPECIES, sizeof *origins);
    apply_command(world, "set impacts 0");
    step_world(world, HOUR);
    const uint64_t last_old = world->lineage.last_id;
    trace_origins(world, origins, last_old);
    figures[WAYS_LOST] = stat_of(world, "ways");
    if (by_lot)
        apply_command(world, "cataclysm");
    else
        suffer_impact(world);
    figures[WAYS_LOST] -= stat_of(world, "ways");
    while (world->tick < 2 * (uint64_t)HOUR) {
        step_world(world, CENSUS_INTERVAL);
        trace_origins(world, origins, last_old);
    }
    figures[WAYS_TAKEN] = count_ways_taken(world, origins);
    figures[RESEEDS] = stat_of(world, "reseeds");
    free(origins);
}

static void observe(World *world, double *figures) {
    observe_blow(world, figures, false);
}

static void observe_control(World *world, double *figures) {
    observe_blow(world, figures, true);
}

TEST(the_survivors_of_an_impact_take_up_other_ways_of_life) {
    const Survey runs = survey_gardens("preset=radiation", SEEDS, observe);
    const Survey control = survey_gardens("preset=radiation", SEEDS, observe_control);
    const Finding finding = finding_report("ways of life taken by other lines", 3,
                                           runs.figure[WAYS_TAKEN], control.figure[WAYS_TAKEN]);
    sample_report("ways of life that fall under eight members", runs.figure[WAYS_LOST]);
    sample_report("the same in the control", control.figure[WAYS_LOST]);
    sample_report("reseeds", runs.figure[RESEEDS]);
    assert_true(finding.seen >= 14 && finding.seen_in_control <= 3);
}
