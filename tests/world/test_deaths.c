#include "support/arena.h"

static uint64_t sum_of(DeathCounts counts) {
    uint64_t sum = 0;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        sum += counts.by[cause];
    return sum;
}

static const Death *find_death(const Deaths *deaths, uint64_t id) {
    for (uint32_t row = 0; row < RECENT_DEATHS && row < deaths->reported; row++) {
        if (deaths->recent[row].victim.id == id)
            return &deaths->recent[row];
    }
    return NULL;
}

TEST(each_death_has_its_own_cause_and_only_the_eaten_have_a_killer) {
    World *world = arena(5, "");
    Creatures *all = &garden_of(world)->creatures;
    const uint64_t prey = all->id[1];
    const uint64_t hungry = all->id[2];
    const uint64_t old = all->id[3];
    const uint64_t species = all->species[1];
    all->gene[GENE_JAWS][0] = 1;
    all->nearest[0][0] = 1;
    all->energy[1] = 1e-6f;
    all->energy[2] = 0;
    all->age[3] = 1000000;
    garden_of(world)->fauna->attack(world, 0);
    garden_clear_the_dead(world);

    const Deaths *deaths = &world->deaths;
    assert_int_equal(deaths->reported, 3);
    assert_int_equal(find_death(deaths, prey)->cause, DEATH_EATEN);
    assert_int_equal(find_death(deaths, prey)->killer.id, all->id[0]);
    assert_int_equal(find_death(deaths, hungry)->cause, DEATH_STARVED);
    assert_int_equal(find_death(deaths, hungry)->killer.id, NOBODY);
    assert_int_equal(find_death(deaths, old)->cause, DEATH_OLD_AGE);
    assert_null(find_death(deaths, all->id[0]));
    assert_int_equal(deaths_heaviest_toll(deaths, species)->killer, all->species[0]);
    world_destroy(world);
}

TEST(every_death_is_counted_once_and_a_save_keeps_the_counts) {
    static const char *const worlds[][2] = {{"garden", "size=480x320"},
                                            {"garden", "size=480x320 preset=classic"},
                                            {"soup", "size=480x320 organisms=200"}};
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++) {
        World *world = make_world(worlds[row][0], row + 1, worlds[row][1]);
        step_world(world, 1000);
        const uint32_t before = world->kind->population(world);
        apply_command(world, "cataclysm");
        const DeathCounts since = deaths_since(world, 1000);
        assert_int_equal(since.by[DEATH_CATACLYSM], before - world->kind->population(world));
        assert_int_equal(sum_of(since), since.by[DEATH_CATACLYSM]);
        assert_true((double)sum_of(deaths_since(world, 0)) == stat_of(world, "deaths"));
        assert_true(row < 2 ||
                    (double)world->deaths.totals.by[DEATH_EATEN] == stat_of(world, "kills"));

        World *copy = copy_through_save(world);
        step_world(world, 200);
        step_world(copy, 200);
        assert_int_equal(sum_of(deaths_since(copy, 500)), sum_of(deaths_since(world, 500)));
        assert_int_equal(copy->deaths.toll_count, world->deaths.toll_count);
        for (uint32_t toll = 0; toll < world->deaths.toll_count; toll++)
            assert_true(copy->deaths.tolls[toll].deaths == world->deaths.tolls[toll].deaths);
        world_destroy(copy);
        world_destroy(world);
    }
}

TEST(tolls_halve_with_time_and_a_full_table_keeps_the_heavy) {
    World *world = arena(1, "");
    uint64_t *species = garden_of(world)->creatures.species;
    for (uint32_t count = 0; count < 8 + 2 * MOST_TOLLS; count++) {
        *species = count < 8 ? 7000 : 1 + rng_mix(count) % 5000;
        deaths_note(world, 0, DEATH_STARVED);
    }
    assert_int_equal(world->deaths.toll_count, MOST_TOLLS);
    for (uint32_t row = 1; row < MOST_TOLLS; row++)
        assert_true(world->deaths.tolls[row - 1].species < world->deaths.tolls[row].species);
    for (uint32_t tick = 0; tick < TOLL_HALF_LIFE; tick += CENSUS_INTERVAL)
        deaths_age(&world->deaths, tick);
    assert_between(deaths_heaviest_toll(&world->deaths, 7000)->deaths, 3.99, 4.01);
    assert_null(deaths_heaviest_toll(&world->deaths, 6999));
    world_destroy(world);
}
