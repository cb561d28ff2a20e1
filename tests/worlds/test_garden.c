/* The garden's rules, seen from outside. */
#include "support/arena.h"

#include "support/garden.h"
#include "termarium/world/command.h"

#include <stdlib.h>
#include <string.h>

TEST(classic_settles_where_its_source_does) {
    World *world = make_meadow(21, "preset=classic");
    for (uint32_t tick = 0; tick < 4000; tick++) {
        world_step(world);
        assert_true(world->kind->population(world) <= 260);
    }
    assert_between(stat_of(world, "nutrient_mean"), 0.21, 0.24);
    assert_between(stat_of(world, "population"), 255, 260);
    assert_true(stat_of(world, "cap_refusals") > 0);
    world_destroy(world);
}

TEST(food_limits_the_meadow_so_that_generations_turn_over) {
    World *world = make_meadow(22, "");
    step_world(world, 5000);
    assert_true(stat_of(world, "generation_mean") > 8);
    assert_true(stat_of(world, "cap_refusals") == 0);
    assert_true(stat_of(world, "population") ==
                90 + stat_of(world, "births") - stat_of(world, "deaths"));
    world_destroy(world);
}

TEST(tools_do_what_they_say) {
    World *world = make_meadow(23, "founders=1000 warm_up=0");
    apply_command(world, "spawn");
    assert_true(stat_of(world, "population") == 1020);
    const double dry = stat_of(world, "nutrient_mean");
    apply_command(world, "rain");
    assert_between((stat_of(world, "nutrient_mean") - dry) * 64000, 40 * 29 * 0.5, 40 * 113 * 0.6);

    const Field *nutrient = &garden_of(world)->water.nutrient;
    memset(nutrient->cells, 0, field_area(nutrient) * sizeof *nutrient->cells);
    apply_command(world, "paint 0 0");
    assert_int_equal(nutrient->cells[field_area(nutrient) - 1], field_level(0.6f));
    assert_between(stat_of(world, "bloom_cover") * 64000, 48.9, 49.1);

    apply_command(world, "cataclysm");
    assert_between(stat_of(world, "population"), 65, 140);
    world_destroy(world);
}

TEST(reseeding_breeds_from_survivors_unless_it_is_off) {
    World *world = make_meadow(24, "size=400x400 founders=3 warm_up=0");
    step_world(world, 1);
    assert_true(stat_of(world, "population") == 24 && stat_of(world, "reseeds") == 1);
    assert_true(stat_of(world, "generation_max") == 1);
    world_destroy(world);

    world = make_meadow(24, "size=400x400 founders=0 warm_up=0 reseed=off");
    step_world(world, 60);
    assert_true(stat_of(world, "population") == 0);
    apply_command(world, "set reseed on");
    step_world(world, 1);
    assert_true(stat_of(world, "population") == 24);
    world_destroy(world);
}

TEST(a_corpse_returns_no_more_than_it_held) {
    World *world = make_meadow(25, "size=400x400 founders=1 warm_up=0 corpse_return=1");
    const Field *nutrient = &garden_of(world)->water.nutrient;
    memset(nutrient->cells, 0, field_area(nutrient) * sizeof *nutrient->cells);
    garden_bury(world, 0, DEATH_STARVED);
    const double returned =
        stat_of(world, "nutrient_mean") * 6400 * world_param(world, P_FOOD_ENERGY);
    assert_between(returned, 2.5, 2.6 + 0.07);
    world_destroy(world);
}

TEST(diet_is_observed_so_nobody_hunts_without_bites) {
    for (uint32_t bites = 0; bites < 2; bites++) {
        World *world = make_meadow(26, bites ? "size=400x400 predation_power=1.2"
                                             : "size=400x400 predation_power=0");
        double most = 0;
        for (uint32_t tick = 0; tick < 300; tick++) {
            world_step(world);
            most = fmax(most, stat_of(world, "predator_share"));
        }
        assert_int_equal(most > 0, bites);
        world_destroy(world);
    }
}

TEST(three_of_a_hue_make_a_species) {
    static const float hues[] = {0, 10, 19.9f, 20, 39, 340, 350, 359.9f, 180};
    World *world = make_meadow(27, "size=200x200 founders=9 warm_up=0");
    memcpy(garden_of(world)->creatures.gene[GENE_HUE], hues, sizeof hues);
    assert_true(stat_of(world, "hue_bands") == 2);
    world_destroy(world);
}

/* What the world holds apart from its parameters, which would differ in any case. */
static double fingerprint(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    double total = stat_of(world, "nutrient_mean");
    for (uint32_t index = 0; index < all->count; index++)
        total += all->x[index] + all->energy[index] + all->gene[GENE_HUE][index];
    return total;
}

TEST(every_live_control_matters_and_is_safe_at_both_ends) {
    World *meadow =
        make_meadow(28, "size=400x300 founders=60 reseed=off sex=on second_nutrient=on");
    World *with_bodies =
        make_garden(28, "size=400x300 founders=200 warm_up=500 second_nutrient=on poison=0.2");
    step_world(meadow, 300);
    /* Some controls matter only to hunters, and in a crowd. */
    while (stat_of(with_bodies, "hunters") < 3 && with_bodies->tick < 20000)
        step_world(with_bodies, 100);
    while (stat_of(with_bodies, "population") < 400)
        apply_command(with_bodies, "spawn");
    apply_command(with_bodies, "spawn");
    infest(with_bodies, garden_of(with_bodies)->creatures.count - 20);
    for (uint32_t row = 0; row < GARDEN_PARAM_COUNT; row++) {
        const Param *param = &garden_params[row];
        const bool needs_bodies = row == P_KILL_ALARM || row == P_POISON_SWAP ||
                                  row == P_NEW_LINKS || row == P_PLANKTON || row == P_LIGHT ||
                                  row == P_PARASITISM || row == P_GAPE;
        World *start = needs_bodies ? with_bodies : meadow;
        /* The longest of these intervals would never come round. */
        const double high = row == P_IMPACTS || row == P_POISON_SWAP ? 100 : param->high;
        double prints[2] = {0, 1};
        for (uint32_t end = 0; end < 2 && !param->needs_new_world; end++) {
            World *world = copy_through_save(start);
            const Command command = command_set(row, end ? high : param->low);
            command_apply(world, &command);
            if (row == P_RESEED)
                apply_command(world, "cataclysm");
            if (row == P_FOUNDER_ENERGY || row == P_NEW_LINKS)
                apply_command(world, "spawn");
            step_world(world, 400);
            prints[end] = fingerprint(world);
            /* Loading checks every number against its range. */
            world_destroy(copy_through_save(world));
            world_destroy(world);
        }
        if (prints[0] == prints[1] && row != P_SPECIES_DISTANCE)
            fail_msg("%s makes no difference", param->name);
    }
    world_destroy(meadow);
    world_destroy(with_bodies);
}

TEST(grazing_leaves_the_roots_and_jaws_spoil_digestion) {
    World *world = arena(3, "root_reserve=0.25 food_energy=2 mouthful=0.05");
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    static const float levels[] = {0.26f, 0.5f, 0.5f};
    for (uint32_t index = 0; index < 3; index++)
        all->gene[GENE_SIZE][index] = index == 2 ? 6 : 4;
    world_step(world);
    for (uint32_t index = 0; index < 3; index++) {
        garden->water.nutrient.cells[all->cell[index]] = field_level(levels[index]);
        all->energy[index] = 1;
    }
    all->gene[GENE_JAWS][1] = 0.75f;
    garden_graze(world);
    assert_int_equal(garden->water.nutrient.cells[all->cell[0]], field_level(0.25f));
    assert_between(all->energy[0] - (1 + 0.01 * 2), -1e-4, 1e-4);
    assert_between(all->energy[1] - (1 + 0.05 * 2 * 0.25), -1e-4, 1e-4);
    assert_between(all->energy[2] - (1 + 0.05 * 2 * 36 / 16), -1e-4, 1e-4);
    world_destroy(world);
}

/* What a hunter of radius 4 with full jaws takes from a victim this far from its skin. */
static double bitten(const char *settings, float gap, float victim_size, float victim_jaws) {
    World *world = arena(2, settings);
    Creatures *all = &garden_of(world)->creatures;
    arena_urge(world, 0, ACT_HUNT);
    all->gene[GENE_JAWS][0] = 1;
    all->gene[GENE_JAWS][1] = victim_jaws;
    all->gene[GENE_SIZE][1] = victim_size;
    all->x[1] = all->x[0] + 4 + gap + victim_size;
    world_step(world);
    const double taken = all->meals[0] / 0.75;
    world_destroy(world);
    return taken;
}

TEST(jaws_lunge_and_bite_while_jaws_and_size_defend) {
    static const char rules[] = "predation_power=0.5 bite_size=1 lunge=10 armour=0.1";
    const double full = 0.5 * (0.5 + 0.14 * 4);
    assert_between(bitten(rules, 22, 2, 0) / full, 0.999, 1.001);
    assert_true(bitten(rules, 24, 2, 0) == 0);
    assert_between(bitten(rules, 1, 6, 0) / full, 0.599, 0.601);
    assert_between(bitten(rules, 1, 2, 0.75f) / full, 0.249, 0.251);
    assert_true(bitten(rules, 1, 2, 1) == 0);
    assert_between(bitten("preset=classic", 2, 6, 1) / (0.05 * 0.35 * 1.06), 0.999, 1.001);
    assert_true(bitten("preset=classic", 4, 2, 0) == 0);
}

TEST(grazing_tells_evolved_genomes_from_founders) {
    World *world = make_meadow(29, "founders=300");
    const Grazing founders = garden_grazing(world);
    assert_between(founders.evolved / founders.random, 0.8, 1.25);
    assert_between(founders.evolved / founders.blind, 0.8, 1.25);
    step_world(world, 8000);
    const Grazing later = garden_grazing(world);
    assert_between(later.evolved / later.random, 1.6, 10);
    assert_between(later.evolved / later.blind, 1.6, 10);
    world_destroy(world);
}

TEST(the_assay_changes_nothing_and_blinding_spares_brains_that_ignore_their_antennae) {
    World *world = make_meadow(30, "size=600x400");
    Garden *garden = garden_of(world);
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++) {
        const Synapse synapse = garden->shape.synapses[gene];
        for (uint32_t index = 0;
             synapse.from <= SENSE_FOOD_RIGHT && index < garden->creatures.count; index++)
            *bank_at(garden->creatures.weights, index, synapse.weight) = 0;
    }
    const uint64_t hash = world_hash(world);
    assert_true(world->kind->assay(world).figures[1].value == 1);
    assert_int_equal(world_hash(world), hash);
    world_destroy(world);
}

TEST(the_assay_command_reports_or_says_why_not) {
    const Outcome *outcome = shell("$TERMARIUM run --seed 1 --size 400x300 --ticks 1 --save ./a "
                                   ">/dev/null && $TERMARIUM assay ./a --json");
    assert_between(strtod(json_value(outcome->out, "over_random").text, NULL), 0.5, 2);
    assert_between(strtod(json_value(outcome->out, "over_blind").text, NULL), 0.5, 2);
    assert_contains(shell("$TERMARIUM assay ./a")->out, "over_blind");
    outcome = shell("$TERMARIUM run --size 400x300 --set founders=0 --ticks 0 --save ./b "
                    ">/dev/null; $TERMARIUM assay ./b");
    assert_int_equal(outcome->status, 1);
    assert_contains(outcome->err, "nothing is alive");
}
