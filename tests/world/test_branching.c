/* When a line with bodies keeps its name, and when part of it becomes a species. */
#include "support/arena.h"

#include "support/ages.h"

#define BARE CHAIN({ORGAN_MOUTH, 4})
#define PLATED CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_PLATE, 2.4f})
#define SPINY CHAIN({ORGAN_MOUTH, 3.2f}, {ORGAN_SPINE, 2.4f})

enum { COUNT = 60 };

static void reshape(World *world, uint32_t first, uint32_t end, Body body) {
    for (uint32_t index = first; index < end; index++)
        give_body(world, index, body);
}

/* Runs the census without moving the creatures. */
static void observe_for(World *world, uint32_t ticks) {
    for (uint32_t tick = 0; tick < ticks; tick += CENSUS_INTERVAL) {
        world->tick += CENSUS_INTERVAL;
        lineage_census(world);
    }
}

static uint64_t species_of(const World *world, uint32_t index) {
    return garden_of(world)->creatures.species[index];
}

static World *one_line(void) {
    World *world = arena(COUNT, "bodies=on");
    for (uint32_t index = 0; index < COUNT; index++)
        garden_of(world)->creatures.species[index] = species_of(world, 0);
    reshape(world, 0, COUNT, BARE);
    observe_for(world, MINUTE);
    return world;
}

TEST(a_line_that_changes_without_branching_keeps_its_name) {
    World *world = one_line();
    const uint64_t line = species_of(world, 0);
    for (uint32_t changed = 10; changed <= COUNT; changed += 10) {
        reshape(world, 0, changed, PLATED);
        observe_for(world, 10 * MINUTE);
    }
    observe_for(world, 2 * HOUR);
    assert_int_equal(species_of(world, 0), line);
    assert_int_equal(stat_of(world, "species"), 1);
    world_destroy(world);
}

TEST(when_two_forms_last_the_old_one_keeps_the_name_even_if_it_is_fewer) {
    World *world = one_line();
    const uint64_t line = species_of(world, 0);
    reshape(world, 0, 45, PLATED);
    observe_for(world, 40 * MINUTE);
    assert_int_equal(stat_of(world, "species"), 1);
    World *resumed = copy_through_save(world);
    observe_for(resumed, 21 * MINUTE);
    assert_int_equal(species_of(resumed, COUNT - 1), line);
    assert_int_equal(lineage_find(&resumed->lineage, species_of(resumed, 0))->parent, line);
    assert_int_equal(stat_of(resumed, "species"), 2);
    world_destroy(resumed);
    world_destroy(world);
}

TEST(brains_hues_and_slivers_split_nothing) {
    World *world = one_line();
    Garden *garden = garden_of(world);
    reshape(world, 0, 30, CHAIN({ORGAN_MOUTH, 4}, {ORGAN_FIN, 1.1f}));
    reshape(world, 30, COUNT, CHAIN({ORGAN_MOUTH, 4}, {ORGAN_FIN, 1.25f}));
    for (uint32_t index = 0; index < 30; index++) {
        wiring_found(&garden->shape, garden->creatures.weights, index, &(Rng){9});
        garden->creatures.gene[GENE_HUE][index] = 180;
    }
    assert_int_not_equal(garden->creatures.plan[0], garden->creatures.plan[30]);
    observe_for(world, 3 * HOUR);
    assert_int_equal(stat_of(world, "species"), 1);
    world_destroy(world);
}

TEST(another_way_of_life_soon_parts_a_species) {
    World *world = one_line();
    for (uint32_t index = 0; index < 20; index++)
        garden_of(world)->creatures.eaten[WAY_FILTER][index] = 1;
    observe_for(world, 3 * MINUTE);
    assert_int_equal(stat_of(world, "species"), 2);
    assert_contains(world->chronicle.events[world->chronicle.count - 1].text,
                    "it lives as a filter feeder");
    world_destroy(world);
}

/* Returns the name that is left. */
static Label converge(const char *name_for_branch, float branch_hue, uint32_t species_left) {
    World *world = one_line();
    reshape(world, 0, 30, PLATED);
    observe_for(world, 61 * MINUTE);
    Species *branch = lineage_find(&world->lineage, species_of(world, 0));
    branch->given = label_format("%s", name_for_branch);
    for (uint32_t index = 0; index < 30; index++)
        garden_of(world)->creatures.gene[GENE_HUE][index] = branch_hue;
    reshape(world, 0, COUNT, SPINY);
    observe_for(world, MINUTE);
    assert_int_equal(stat_of(world, "species"), species_left);
    const Species *left = lineage_find(&world->lineage, species_of(world, 0));
    const Label name = left->parent == NOBODY && !species_is_named(left) ? label_format("the old")
                                                                         : species_name(left);
    world_destroy(world);
    return name;
}

TEST(relatives_that_grow_alike_are_one_species_under_the_older_name_or_the_users) {
    assert_string_equal(converge("", 0, 1).text, "the old");
    assert_string_equal(converge("Mine", 0, 1).text, "Mine");
    assert_string_equal(converge("Mine", 120, 2).text, "Mine");
}
