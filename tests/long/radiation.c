/* What follows an impact, beside no blow at all, and a cataclysm that kills as many by lot. */
#include "support/ages.h"

#include <stdlib.h>

/* Each is also the figure that holds the ways of life taken after it. */
typedef enum { IMPACT, NO_BLOW, CATACLYSM, BLOW_COUNT } Blow;
enum { RESEEDS = BLOW_COUNT };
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

/* It is followed until the preset's next would fall. */
static void follow_blow(World *world, Blow blow, double *figures) {
    uint32_t *origins = memory_zeroed(MOST_SPECIES, sizeof *origins);
    const uint64_t last_old = world->lineage.last_id;
    trace_origins(world, origins, last_old);
    if (blow == IMPACT)
        suffer_impact(world);
    else if (blow == CATACLYSM)
        apply_command(world, "cataclysm");
    while (world->tick < 2 * (uint64_t)HOUR) {
        step_world(world, CENSUS_INTERVAL);
        trace_origins(world, origins, last_old);
    }
    figures[blow] = count_ways_taken(world, origins);
    figures[RESEEDS] += stat_of(world, "reseeds");
    free(origins);
}

static void observe(World *world, double *figures) {
    apply_command(world, "set impacts 0");
    step_world(world, HOUR);
    for (Blow blow = 0; blow < BLOW_COUNT; blow++) {
        World *copy = world_copy(world, &(Error){0});
        follow_blow(copy, blow, figures);
        world_destroy(copy);
    }
}

TEST(the_survivors_of_an_impact_take_up_other_ways_of_life) {
    /* The control without a blow was added after seeing the first fresh seeds. */
    const Survey runs =
        survey_from(FIRST_FRESH_SEED + 300, "garden", "preset=radiation", SEEDS, observe);
    const Finding finding = finding_report("ways of life taken by other lines, against no blow", 3,
                                           runs.figure[IMPACT], runs.figure[NO_BLOW]);
    const Finding by_lot = finding_report("the same against a cataclysm", 3, runs.figure[IMPACT],
                                          runs.figure[CATACLYSM]);
    sample_report("reseeds", runs.figure[RESEEDS]);
    assert_true(finding.seen >= 14 && finding.seen_in_control <= 3);
    assert_true(by_lot.seen > by_lot.seen_in_control);
}
