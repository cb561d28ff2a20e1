/* The garden's optional rules: each does its job, and none makes a run depend on the machine. */
#include "support/arena.h"

#include <string.h>

#define assert_near(value, expected) assert_between((value) - (expected), -0.005, 0.005)

/* Breeds a blank brain beside one whose weights are all 1. Returns the child's share of ones. */
static double share_from_neighbour(const char *settings, float neighbour_hue) {
    World *world = arena(2, settings);
    Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    Creatures *all = &garden->creatures;
    apply_command(world, "set mutation_rate 0");
    world_step(world);
    all->gene[GENE_HUE][1] = neighbour_hue;
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++)
        *bank_at(all->weights, 1, shape->synapses[gene].weight) = 1;
    garden_breed(world, 0);
    double ones = 0;
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++)
        ones += *bank_at(all->weights, 2, shape->synapses[gene].weight);
    assert_int_equal(all->parent[0][2], all->id[0]);
    assert_int_equal(all->parent[1][2], ones > 0 ? all->id[1] : NOBODY);
    const double share = ones / shape->synapse_count;
    world_destroy(world);
    return share;
}

TEST(sex_mixes_two_brains_and_records_both_parents) {
    assert_true(share_from_neighbour("", 0) == 0);
    assert_between(share_from_neighbour("sex=on", 180), 0.004, 0.5);
}

TEST(the_barrier_refuses_a_mate_of_another_hue) {
    assert_true(share_from_neighbour("preset=kin-barrier", 310) > 0);
    assert_true(share_from_neighbour("preset=kin-barrier", 300) == 0);
}

TEST(a_bite_hurts_and_the_pain_fades) {
    World *world = arena(2, "pain_sense=on specialism=0");
    Creatures *all = &garden_of(world)->creatures;
    all->x[1] = all->x[0] + 9;
    arena_urge(world, 0, ACT_HUNT);
    world_step(world);
    apply_command(world, "set predation_power 0");
    world_step(world);
    assert_near(arena_signal(world, 0, "pain"), 0);
    assert_near(arena_signal(world, 1, "pain"), 1);
    step_world(world, 20);
    assert_near(arena_signal(world, 1, "pain"), pow(0.95, 20));
    world_destroy(world);
}

TEST(a_corpse_is_smelt_on_its_own_side_for_a_while) {
    World *world = arena(2, "corpse_sense=on");
    Creatures *all = &garden_of(world)->creatures;
    all->gene[GENE_SENSE_SPREAD][0] = TAU / 8;
    all->x[1] = all->x[0] + 35;
    all->y[1] = all->y[0] + 35;
    garden_bury(world, 1, DEATH_STARVED);
    world_step(world);
    assert_near(arena_signal(world, 0, "dead_left"), 0);
    assert_near(arena_signal(world, 0, "dead_right"), 1);
    step_world(world, 100);
    assert_near(arena_signal(world, 0, "dead_right"), pow(0.99, 100));
    world_destroy(world);
}

TEST(neighbours_are_sensed_in_order_of_distance) {
    World *world = arena(4, "neighbours=3");
    Creatures *all = &garden_of(world)->creatures;
    all->x[3] = all->x[0];
    all->y[3] = all->y[0] - 30;
    all->gene[GENE_HUE][2] = 90;
    world_step(world);
    assert_near(arena_signal(world, 0, "near"), 1 - 20 / 80.0);
    assert_near(arena_signal(world, 0, "2nd_near"), 1 - 30 / 80.0);
    assert_near(arena_signal(world, 0, "2nd_right"), -1);
    assert_near(arena_signal(world, 0, "3rd_near"), 1 - 40 / 80.0);
    assert_near(arena_signal(world, 0, "3rd_ahead"), 1);
    assert_near(arena_signal(world, 0, "3rd_kin"), 0.5);
    world_destroy(world);
}

/* The brain's gene with this name, or NULL. */
static int16_t *weight_named(World *world, const char *name) {
    Garden *garden = garden_of(world);
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++) {
        if (strcmp(world->kind->genomes->gene_name(world, world_traits(world).count + gene).text,
                   name) == 0)
            return bank_at(garden->creatures.weights, 0, garden->shape.synapses[gene].weight);
    }
    return NULL;
}

TEST(a_recurrent_brain_remembers_a_neighbour_that_has_gone) {
    for (uint32_t recurrent = 0; recurrent < 2; recurrent++) {
        World *world = arena(2, recurrent ? "memory=on" : "");
        *weight_named(world, "h1.near") = brain_weight(2);
        int16_t *loop = weight_named(world, "h1.h1");
        assert_int_equal(loop != NULL, recurrent);
        if (loop != NULL)
            *loop = brain_weight(3);
        world_step(world);
        assert_near(arena_signal(world, 0, "h1"), tanh(1.5));
        garden_bury(world, 1, DEATH_STARVED);
        step_world(world, 50);
        assert_near(arena_signal(world, 0, "h1"), recurrent ? 0.995 : 0);
        world_destroy(world);
    }
}

TEST(longevity_puts_off_a_chance_death_at_a_price) {
    World *world = arena(600, "evolving_lifespan=on lifespan=500 corpse_return=0");
    Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++)
        all->gene[GENE_LONGEVITY][index] = index % 2 ? 2 : 1;
    world_step(world);
    assert_near((1 - all->energy[1]) / (1 - all->energy[0]), 1.4);
    while (world->tick < 500) {
        for (uint32_t index = 0; index < all->count; index++)
            all->energy[index] = 1;
        world_step(world);
    }
    double alive[2] = {0};
    for (uint32_t index = 0; index < all->count; index++)
        alive[all->gene[GENE_LONGEVITY][index] > 1] += 1.0 / 300;
    assert_between(alive[0] - exp(-1), -0.09, 0.09);
    assert_between(alive[1] - exp(-1.0 / 8), -0.06, 0.06);
    world_destroy(world);
}

TEST(the_palate_decides_which_nutrient_feeds_a_creature) {
    World *world = arena(3, "second_nutrient=on");
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (size_t cell = 0; cell < field_area(&garden->weed.nutrient); cell++)
        garden->weed.nutrient.cells[cell] = field_level(0.4f);
    for (uint32_t index = 0; index < 3; index++)
        all->gene[GENE_PALATE][index] = (float)index / 2;
    world_step(world);
    assert_true(all->meals[0] == 0 && all->meals[2] > 0);
    assert_near(all->meals[1] / all->meals[2], 0.25);
    assert_true(arena_signal(world, 0, "weed_ahead") > 1 &&
                arena_signal(world, 0, "food_ahead") == 0);
    world_destroy(world);
}

TEST(a_gene_that_no_rule_reads_does_not_drift) {
    World *world = make_meadow(2, "preset=classic size=400x300");
    step_world(world, 500);
    const Creatures *all = &garden_of(world)->creatures;
    assert_true(stat_of(world, "births") > 50);
    for (uint32_t index = 0; index < all->count; index++) {
        assert_true(all->gene[GENE_JAWS][index] == 0 && all->gene[GENE_PALATE][index] == 0);
        assert_true(all->gene[GENE_LONGEVITY][index] == 1);
    }
    world_destroy(world);
}

#define EVERYTHING                                                                                 \
    "sex=on kin_barrier=0.5 pain_sense=on corpse_sense=on neighbours=3 memory=on "                 \
    "evolving_lifespan=on second_nutrient=on pheromones=on"

TEST(the_largest_brain_keeps_the_plain_ones_gene_names_and_can_be_inspected) {
    World *plain = arena(1, "");
    World *largest = arena(1, EVERYTHING);
    for (uint32_t gene = BODY_GENE_COUNT; gene < plain->kind->genomes->gene_count(plain); gene++)
        assert_non_null(weight_named(largest, plain->kind->genomes->gene_name(plain, gene).text));
    static Inspection inspection;
    largest->kind->genomes->inspect(largest, 0, &inspection);
    assert_true(inspection.network.inputs == 24 && inspection.network.recurrent);
    world_destroy(plain);
    world_destroy(largest);
}

static uint64_t hash_after(const char *settings, Engine engine, uint32_t ticks, bool resumed) {
    World *world = make_meadow(3, settings);
    world->engine = engine;
    step_world(world, ticks / 2);
    if (resumed) {
        World *copy = copy_through_save(world);
        world_destroy(world);
        world = copy;
    }
    step_world(world, ticks / 2);
    assert_true(stat_of(world, "births") > 20 && stat_of(world, "predator_share") > 0);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

TEST(with_everything_on_a_run_still_has_one_hash) {
    static const char small[] = EVERYTHING " size=803x511 founders=300";
    static const char large[] = EVERYTHING " size=5005x4005 founders=6500 warm_up=0";
    const uint64_t baseline = hash_after(small, (Engine){ISA_BASELINE, 1}, 300, false);
    for (Isa isa = ISA_BASELINE; isa < ISA_COUNT && isa_available(isa); isa++)
        assert_int_equal(hash_after(small, (Engine){isa, 1}, 300, true), baseline);
    const Isa best = engine_best().isa;
    assert_int_equal(hash_after(large, (Engine){best, 3}, 60, false),
                     hash_after(large, (Engine){best, 1}, 60, false));

    static const char options[] = "run --seed 9 --size 403x307 --ticks 150 --json $(printf ' --set "
                                  "%s' warm_up=300 bodies=off " EVERYTHING ")";
    const Label hash = json_value(shell("$TERMARIUM %s", options)->out, "hash");
    assert_string_equal(json_value(shell("$TERMARIUM_PLAIN %s", options)->out, "hash").text,
                        hash.text);
}

TEST(every_stock_preset_starts_a_world) {
    const Outcome *outcome =
        shell("$TERMARIUM presets --json | grep -o '\"name\":\"[^\"]*' | cut "
              "-c9- | while read -r name; do "
              "$TERMARIUM run --seed 1 --preset $name --size 200x200 --set founders=90 --ticks "
              "50 >/dev/null && echo $name || echo failed; done");
    assert_contains(outcome->out, "one-ancestor");
    assert_lacks(outcome->out, "failed");
}

TEST(a_taste_for_weed_costs_nothing_where_there_is_none) {
    World *world = arena(2, "");
    Garden *garden = garden_of(world);
    for (size_t cell = 0; cell < field_area(&garden->water.nutrient); cell++)
        garden->water.nutrient.cells[cell] = field_level(0.4f);
    garden->creatures.gene[GENE_PALATE][1] = 1;
    world_step(world);
    assert_true(garden->creatures.meals[1] > 0);
    assert_true(garden->creatures.meals[1] == garden->creatures.meals[0]);
    world_destroy(world);
}
