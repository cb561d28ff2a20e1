/* Each behaviour evolves in its preset, and the story tells of it. In its control it does not. */
#include "support/ages.h"

#include "support/shoals.h"
#include "termarium/world/instruments/story.h"

#include <string.h>

enum { SEEN, MINUTES, RESEEDS, HUNTERS, POPULATION };
enum { LEAST_SEEN = 14, MOST_IN_CONTROL = 3, LIMIT = 2 * HOUR };
/* Five of the presets were changed after seeing the first fresh seeds. */
enum { FIRST_UNSEEN_SEED = FIRST_FRESH_SEED + 300 };

static bool is_told(const World *world) {
    const Milestones told = story_milestones(world);
    bool found = false;
    for (uint32_t index = 0; index < told.count; index++)
        found |= told.items[index].kind == MILESTONE_BEHAVIOUR &&
                 strstr(told.items[index].text, "has evolved") != NULL;
    return found;
}

static void observe_until(World *world, double *figures, bool (*is_seen)(const World *)) {
    while (world->tick < LIMIT && figures[SEEN] == 0) {
        step_world(world, 10 * MINUTE);
        figures[SEEN] = is_seen(world);
    }
    figures[MINUTES] = (double)world->tick / MINUTE;
    figures[RESEEDS] = stat_of(world, "reseeds");
    figures[HUNTERS] = stat_of(world, "hunters");
    figures[POPULATION] = stat_of(world, "population");
}

/* The senses tell nothing while it evolves. Its trials are on copies, in which they do. */
#define OBSERVER(name, shuffled, is_seen)                                                          \
    static void name(World *world, double *figures) {                                              \
        garden_of(world)->shuffle.topics = (shuffled);                                             \
        observe_until(world, figures, is_seen);                                                    \
    }

OBSERVER(observe, NULL, is_told)
OBSERVER(observe_without_scent, " smell ", is_told)
OBSERVER(observe_without_kin, " prey_kin ", is_told)
OBSERVER(observe_without_lights, " lights ", is_told)
OBSERVER(observe_shoals, NULL, shoals_are_plain)
OBSERVER(observe_shoals_without_peers, " near crowd ", shoals_are_plain)

static void check(const char *preset, Observer *observe_preset, const char *control,
                  Observer *observe_control) {
    const Survey runs = survey_from(FIRST_UNSEEN_SEED, "garden",
                                    path_format("preset=%s", preset).text, SEEDS, observe_preset);
    const Survey controls =
        survey_from(FIRST_UNSEEN_SEED, "garden", path_format("preset=%s %s", preset, control).text,
                    SEEDS, observe_control);
    const Finding finding = finding_report(preset, 1, runs.figure[SEEN], controls.figure[SEEN]);
    sample_report("minutes until it is told, or the limit", runs.figure[MINUTES]);
    printf("measured: %u were reseeded\n", sample_count_within(runs.figure[RESEEDS], 1, INFINITY));
    sample_report("hunters then", runs.figure[HUNTERS]);
    sample_report("population then", runs.figure[POPULATION]);
    sample_report("reseeds in the control", controls.figure[RESEEDS]);
    sample_report("population of the control", controls.figure[POPULATION]);
    assert_int_equal(sample_count_within(runs.figure[RESEEDS], 0, 0), SEEDS);
    assert_true(finding.seen >= LEAST_SEEN && finding.seen_in_control <= MOST_IN_CONTROL);
}

TEST(schooling_evolves_where_the_others_can_be_sensed) {
    check("schooling", observe_shoals, "", observe_shoals_without_peers);
}

TEST(highways_evolve_where_scent_can_be_followed) {
    check("highways", observe, "", observe_without_scent);
}

TEST(kin_are_spared_where_they_can_be_told) {
    check("kin", observe, "", observe_without_kin);
}

TEST(edges_are_grazed_where_blooms_are_dense) {
    check("edges", observe, "thickets=off", observe);
}

TEST(lanterns_are_heeded_where_they_can_be_seen) {
    check("lanterns", observe, "", observe_without_lights);
}

TEST(learning_evolves_where_the_poison_swaps) {
    check("learning", observe, "poison_swap=0", observe);
}
