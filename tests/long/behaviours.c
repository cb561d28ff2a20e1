/* Each behaviour evolves in its preset, and the story tells of it. In its control it does not. */
#include "support/ages.h"

#include "termarium/world/instruments/story.h"

enum { SEEN, MINUTES, RESEEDS };
enum { LEAST_SEEN = 14, MOST_IN_CONTROL = 3, LIMIT = 3 * HOUR };

static bool is_told(const World *world) {
    const Milestones told = story_milestones(world);
    bool found = false;
    for (uint32_t index = 0; index < told.count; index++)
        found |= told.items[index].kind == MILESTONE_BEHAVIOUR;
    return found;
}

static void observe(World *world, double *figures) {
    while (world->tick < LIMIT && !is_told(world))
        step_world(world, MINUTE);
    figures[SEEN] = is_told(world);
    figures[MINUTES] = (double)world->tick / MINUTE;
    figures[RESEEDS] = world_measure(world).at[S_RESEEDS];
}

/* The senses tell nothing while it evolves. Its trials are on copies, in which they do. */
#define OBSERVER_WITHOUT(name, shuffled)                                                           \
    static void name(World *world, double *figures) {                                              \
        garden_of(world)->shuffle.topics = (shuffled);                                             \
        observe(world, figures);                                                                   \
    }

OBSERVER_WITHOUT(observe_without_scent, " smell ")
OBSERVER_WITHOUT(observe_without_kin, " prey_kin ")
OBSERVER_WITHOUT(observe_without_lights, " lights ")

static void check(const char *preset, const char *control, Observer *observe_control) {
    const Survey runs = survey_gardens(path_format("preset=%s", preset).text, SEEDS, observe);
    const Survey controls =
        survey_gardens(path_format("preset=%s %s", preset, control).text, SEEDS, observe_control);
    const Finding finding = finding_report(preset, 1, runs.figure[SEEN], controls.figure[SEEN]);
    sample_report("minutes until it is told, or the limit", runs.figure[MINUTES]);
    sample_report("reseeds", runs.figure[RESEEDS]);
    sample_report("reseeds in the control", controls.figure[RESEEDS]);
    assert_true(finding.seen >= LEAST_SEEN && finding.seen_in_control <= MOST_IN_CONTROL);
}

/* Where a control would hold many more creatures, its food is worth less. */
TEST(schooling_evolves_where_there_are_hunters) {
    check("schooling", "predation_power=0 food_energy=2", observe);
}

TEST(highways_evolve_where_scent_can_be_followed) {
    check("highways", "", observe_without_scent);
}

TEST(kin_are_spared_where_they_can_be_told) {
    check("kin", "", observe_without_kin);
}

TEST(edges_are_grazed_where_blooms_are_dense) {
    check("edges", "thickets=off food_energy=1", observe);
}

TEST(lanterns_are_heeded_where_they_can_be_seen) {
    check("lanterns", "", observe_without_lights);
}

TEST(learning_evolves_where_the_poison_swaps) {
    check("learning", "poison_swap=0", observe);
}
