/* Births and deaths by lot, and new dice. */
#include "support/garden.h"
#include "support/support.h"

#include "termarium/world/command.h"

#define SMALL "size=400x300 warm_up=200 founders=120"

/* Half are marked by hue and given no energy at all. Returns their share after some lifetimes. */
static double share_of_the_starving(uint64_t seed, const char *command) {
    World *world = make_garden(seed, SMALL " lifespan=500 colour_drift=0 reseed=off");
    const Creatures *all = &garden_of(world)->creatures;
    apply_command(world, command);
    for (uint32_t index = 0; index < all->count; index++)
        all->gene[GENE_HUE][index] = index % 2 == 0 ? 0 : 180;
    double marked = 0;
    for (uint32_t tick = 0; tick < 400; tick++) {
        marked = 0;
        for (uint32_t index = 0; index < all->count; index++) {
            marked += all->gene[GENE_HUE][index] == 0;
            all->energy[index] *= all->gene[GENE_HUE][index] != 0 ? 1.0f : 0;
        }
        world_step(world);
    }
    const double share = marked / all->count;
    world_destroy(world);
    return share;
}

TEST(a_deadly_handicap_costs_nothing_without_selection) {
    double total = 0;
    for (uint64_t seed = 1; seed <= 6; seed++)
        total += share_of_the_starving(seed, "set selection off");
    assert_between(total / 6, 0.44, 0.56);
    assert_between(share_of_the_starving(1, "set selection on"), 0, 0.1);
}

TEST(numbers_hold_steady_by_lot_and_the_garden_saves_whole) {
    static const char *const gardens[] = {SMALL, SMALL " sex=on", "preset=meadow " SMALL};
    for (uint32_t row = 0; row < COUNT_OF(gardens); row++) {
        World *world = make_garden(row + 1, gardens[row]);
        step_world(world, 200);
        apply_command(world, "set selection off");
        const Stats before = world_measure(world);
        const DeathCounts earlier = world->deaths.totals;
        step_world(world, 400);
        World *copy = copy_through_save(world);
        step_world(world, 100);
        step_world(copy, 100);
        assert_int_equal(world_hash(copy), world_hash(world));
        const Stats after = world_measure(world);
        assert_true(after.at[S_POPULATION] == before.at[S_POPULATION]);
        assert_true(after.at[S_BIRTHS] > before.at[S_BIRTHS]);
        for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
            assert_true((world->deaths.totals.by[cause] > earlier.by[cause]) ==
                        (cause == DEATH_BY_LOT));
        world_destroy(copy);
        world_destroy(world);
    }
}

TEST(new_dice_change_the_future_and_the_run_still_replays) {
    const Outcome *outcome = shell(
        "$TERMARIUM run --seed 1 --size 300x300 --set warm_up=100 --ticks 100 --save a.save "
        ">/dev/null "
        "&& go() { $TERMARIUM run --load a.save --ticks 300 --stats - \"$@\" | tail -1 | cksum; } "
        "&& "
        "{ go; go --seed 1; go --seed 2; go --seed 3; go --seed 3 --save b.save; } | uniq -c | "
        "awk '{printf $1}' && $TERMARIUM export script b.save -o b.txt && grep -h dice b.txt && "
        "$TERMARIUM run --script b.txt --json >replayed && $TERMARIUM info b.save --json >kept");
    assert_int_equal(outcome->status, 0);
    assert_string_equal(outcome->out, "212100 dice 3\n");
    const Label kept = json_value(buffer_text(read_whole(scratch("kept").text)), "hash");
    assert_string_equal(json_value(buffer_text(read_whole(scratch("replayed").text)), "hash").text,
                        kept.text);
}

TEST(the_same_dice_put_a_cataclysm_in_the_same_place_whatever_came_before) {
    World *worlds[2];
    for (uint32_t arm = 0; arm < 2; arm++) {
        worlds[arm] = make_garden(1, SMALL);
        if (arm == 1)
            apply_command(worlds[arm], "set reseed off");
        apply_command(worlds[arm], "dice 7");
        apply_command(worlds[arm], "cataclysm");
    }
    const Creatures *all = &garden_of(worlds[0])->creatures;
    assert_between(all->count, 1, 119);
    assert_int_equal(garden_of(worlds[1])->creatures.count, all->count);
    assert_memory_equal(garden_of(worlds[1])->creatures.id, all->id, all->count * sizeof *all->id);
    world_destroy(worlds[0]);
    world_destroy(worlds[1]);
}
