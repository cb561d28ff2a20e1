/* Telling a habit from chance and from a quirk that serves nothing, on brains wired by hand. */
#include "support/arena.h"

#include "support/ages.h"
#include "support/shoals.h"
#include "termarium/world/guide/card.h"
#include "termarium/world/instruments/story.h"
#include "worlds/garden/study/habits.h"

#include <stdlib.h>
#include <string.h>

#define SEA "size=400x300 founders=0 reseed=off habitats=off mutation_rate=0 warm_up=1000 "
#define STEERS "turn.food_left -3 turn.food_right 3"

static uint64_t release(World *world, uint32_t count, const char *genes, Body body) {
    const Creatures *all = &garden_of(world)->creatures;
    apply_command(
        world,
        path_format("release %u anywhere sense_dist 30 sense_spread 0.6 %s", count, genes).text);
    for (uint32_t index = all->count - count; index < all->count; index++) {
        give_body(world, index, body);
        all->eaten[body.segments[0].organ - ORGAN_MOUTH][index] = 1;
    }
    return all->species[all->count - 1];
}

static Sentence habits_in(const Habits *found, uint64_t species) {
    Sentence names = {""};
    for (const Habit *habit = found->items; habit < found->items + found->count; habit++) {
        if (habit->species == species)
            text_append(names.text, sizeof names.text, "%s ", habit->name);
    }
    return names;
}

TEST(only_what_is_done_and_serves_is_a_habit) {
    World *world = make_garden(1, SEA "predation_power=0");
    const Body grazer = CHAIN({ORGAN_MOUTH, 3}, {ORGAN_FIN, 1.5f});
    const uint64_t forager = release(world, 14, STEERS, grazer);
    const uint64_t drifter = release(world, 14, "", grazer);
    /* It follows the blooms as well as any, but it cannot eat them. */
    const uint64_t tourist = release(world, 14, STEERS, CHAIN({ORGAN_JAW, 2}, {ORGAN_FIN, 1}));
    const uint64_t hash = world_hash(world);
    Habits *found = memory_zeroed(1, sizeof *found);
    garden_try_habits(world, found);
    assert_string_equal(habits_in(found, forager).text, "foraging ");
    assert_string_equal(habits_in(found, drifter).text, "");
    assert_string_equal(habits_in(found, tourist).text, "");
    assert_true(found->items[0].feeds_it &&
                found->items[0].energy.usual > found->items[0].energy.shuffled);
    assert_int_equal(world_hash(world), hash);
    free(found);
    world_destroy(world);
}

TEST(the_guide_the_story_and_the_assay_name_a_habit_once_it_is_tried) {
    World *world = make_garden(1, SEA "predation_power=0 population_cap=20");
    const uint64_t forager = release(world, 20, STEERS, CHAIN({ORGAN_MOUTH, 3}, {ORGAN_FIN, 1.5f}));
    world->tick = HOUR - 8;
    step_world(world, 7);
    Portrayal portrayal;
    assert_true(profile_portray(world, forager, &portrayal));
    assert_string_equal(portrayal.profile.habits, "");
    step_world(world, 1);
    assert_true(profile_portray(world, forager, &portrayal));
    assert_string_equal(portrayal.profile.habits, "follows the blooms");
    const Milestones told = story_milestones(world);
    assert_contains(told.items[told.count - 1].text, "follows the blooms");
    world_destroy(world);

    shell("$TERMARIUM run --seed 1 --size 400x300 --set warm_up=1000 --set founders=0 --set "
          "reseed=off --set habitats=off "
          "--ticks 0 --save w && "
          "echo '0 release 20 anywhere size 3 fins 0.5 sense_dist 30 sense_spread 0.6 " STEERS
          "' >s && $TERMARIUM run --load w --script s --ticks 8 --save w");
    const char *report = shell("$TERMARIUM assay w --json")->out;
    assert_string_equal(json_value(report, "habit").text, "foraging");
    assert_string_equal(json_value(report, "way").text, "grazer");
}

static World *filter_feeders(const char *genes) {
    World *world = make_garden(
        3, "size=800x600 founders=0 reseed=off habitats=off warm_up=0 population_cap=60");
    release(world, 60, path_format("move.bias 2 %s", genes).text,
            CHAIN({ORGAN_SIEVE, 7}, {ORGAN_FIN, 3}));
    return world;
}

TEST(a_shoal_is_told_from_swimming_alone_and_from_huddling) {
    static const char *const brains[] = {"turn.crowd_right 1 turn.crowd_course 2", "",
                                         "turn.crowd_right 2 turn.crowd_course -1"};
    for (uint32_t brain = 0; brain < COUNT_OF(brains); brain++) {
        World *world = filter_feeders(brains[brain]);
        assert_int_equal(shoals_are_plain(world), brain == 0);
        world_destroy(world);
    }
}

/* What the first of so many filter feeders, all in one place, gains in a decision. */
static float strained_among(uint32_t count) {
    World *world = filter_feeders("");
    Creatures *all = &garden_of(world)->creatures;
    all->count = count;
    for (uint32_t index = 0; index < count; index++) {
        all->x[index] = all->y[index] = 50;
        all->eaten[WAY_FILTER][index] = 0;
    }
    step_world(world, garden_stride(world));
    const float gain = all->eaten[WAY_FILTER][0];
    world_destroy(world);
    return gain;
}

TEST(sieves_strain_more_in_company) {
    assert_true(strained_among(1) > 0);
    assert_between(strained_among(10) / strained_among(1), 2, 4.2);
}
