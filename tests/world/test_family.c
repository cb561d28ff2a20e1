#include "support/arena.h"

#include <stdlib.h>

/* Ids are 1 up. Each row gives the parent of one; all are of one species but the last. */
static World *family_of(const uint64_t *parents, uint32_t count) {
    World *world = arena(count, "");
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < count; index++) {
        all->parent[0][index] = parents[index];
        all->species[index] = all->species[index + 1 < count ? 0 : index];
        if (parents[index] != NOBODY)
            all->children[parents[index] - 1]++;
    }
    return world;
}

static void starve(World *world, uint64_t id) {
    uint32_t index = 0;
    assert_true(world_find(world, id, &index));
    garden_of(world)->creatures.energy[index] = 0;
    world_step(world);
}

TEST(the_closest_living_kin_takes_over_however_near_the_others_are) {
    /* 2 is followed. Its parent is 1, sibling 3, niece 4, child 5 and grandchild 6. */
    static const uint64_t parents[] = {0, 1, 1, 3, 2, 5, 0, 0};
    static const struct {
        uint64_t dead_before, heir;
        Kinship kinship;
    } cases[] = {{0, 5, KIN_CHILD},   {5, 6, KIN_GRANDCHILD}, {6, 3, KIN_SIBLING},
                 {3, 1, KIN_PARENT},  {1, 4, KIN_RELATIVE},   {4, 7, KIN_SPECIES},
                 {7, 8, KIN_STRANGER}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        World *world = family_of(parents, COUNT_OF(parents));
        family_follow(world, 2);
        for (uint32_t before = 1; before <= row; before++)
            starve(world, cases[before].dead_before);
        assert_int_equal(world->family.passings, 0);
        starve(world, 2);
        assert_int_equal(world->family.id, cases[row].heir);
        assert_int_equal(world->family.last.heir, cases[row].kinship);
        assert_int_equal(world->family.lives, cases[row].kinship < KIN_SPECIES ? 2 : 1);
        world_destroy(world);
    }
}

TEST(a_death_is_told_with_its_killer_and_what_the_life_came_to) {
    static const uint64_t parents[] = {0, 1, 1, 0};
    World *world = family_of(parents, COUNT_OF(parents));
    Creatures *all = &garden_of(world)->creatures;
    Error error;
    assert_true(given_name_species(world, all->species[0], "Lamb", &error));
    assert_true(given_name_species(world, all->species[3], "Wolf", &error));
    family_follow(world, 1);
    all->age[0] = 1500;
    all->energy[0] = 1e-6f;
    all->gene[GENE_JAWS][3] = 1;
    all->nearest[0][3] = 0;
    garden_of(world)->fauna->attack(world, 3);
    garden_clear_the_dead(world);
    family_pass_on(world);
    assert_string_equal(
        passing_describe(world, &world->family.last).text,
        sentence_format("%s the Lamb was eaten by %s the Wolf after 25 s and 2 young",
                        world_name_of(world, 1).text, world_name_of(world, 4).text)
            .text);
    world_destroy(world);
}

/* Each heir is checked against a pedigree kept here, and the hash against an unwatched twin. */
TEST(in_living_worlds_heirs_are_true_kin_and_following_changes_nothing) {
    enum { MOST_IDS = 1 << 16 };
    const uint32_t ticks = how_many(500, 1000);
    static const char *const worlds[][2] = {
        {"garden", "size=400x320 preset=classic founders=40 lifespan=500"},
        {"soup", "size=480x320 organisms=200 lifespan=5"}};
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++) {
        World *world = make_world(worlds[row][0], 3 + row, worlds[row][1]);
        step_world(world, 400);
        World *twin = copy_through_save(world);
        uint64_t *parent = memory_zeroed(MOST_IDS, sizeof *parent);
        uint32_t kin = 0;
        family_follow(world, world_most_famous(world, FAME_PROLIFIC, NOBODY));
        for (uint32_t tick = 0; tick < ticks; tick++) {
            const uint64_t was = world->family.id;
            world_step(world);
            for (uint32_t index = world_creatures(world); index-- > 0;) {
                const Individual one = world->kind->individual(world, index);
                assert_true(one.parent < one.id && (one.parent == NOBODY) == (one.generation == 0));
                parent[one.id % MOST_IDS] = one.parent;
            }
            const uint64_t heir = world->family.id;
            assert_true(world_find(world, heir, &(uint32_t){0}));
            const Kinship kinship = world->family.last.heir;
            if (heir == was)
                continue;
            kin += kinship < KIN_SPECIES;
            assert_false(world_find(world, was, &(uint32_t){0}));
            assert_int_equal(kinship == KIN_CHILD, parent[heir] == was);
            assert_int_equal(kinship == KIN_PARENT, parent[was] == heir);
            assert_int_equal(kinship == KIN_SIBLING,
                             parent[heir] == parent[was] && parent[was] != 0);
        }
        assert_true(kin > 0);
        step_world(twin, ticks);
        assert_int_equal(world_hash(twin), world_hash(world));
        free(parent);
        world_destroy(twin);
        world_destroy(world);
    }
}
