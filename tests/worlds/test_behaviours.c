/* The rules under which behaviours evolve, and the trials that tell them, on brains wired by hand.
 */
#include "support/arena.h"

#include "support/garden.h"
#include "worlds/garden/rules/optional/crowds.h"
#include "worlds/garden/rules/optional/trails.h"
#include "worlds/garden/rules/optional/weed.h"

#define STILL                                                                                      \
    "size=800x600 founders=0 reseed=off habitats=off fertility=0 seasons=0 climate_drift=0 "
#define EMPTY STILL "warm_up=0 "
/* Both foods lie everywhere. */
#define LAWNS                                                                                      \
    "size=400x300 founders=0 reseed=off habitats=off warm_up=1000 second_nutrient=on "             \
    "bloom_decay=0.05 weed_decay=0.05 mutation_rate=0 "

static Creatures *release(World *world, uint32_t count, const char *genes) {
    apply_command(
        world,
        path_format("release %u anywhere hue 0 size 2 fins 0.7 sense_dist 40 sense_spread 0.6 %s",
                    count, genes)
            .text);
    return &garden_of(world)->creatures;
}

TEST(crowd_sums_are_those_of_every_pair_of_filter_feeders) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        World *world = make_garden(
            seed, path_format("size=%dx200 founders=%d warm_up=0", 160 * (int)seed, 300 * (int)seed)
                      .text);
        const Creatures *all = &garden_of(world)->creatures;
        const Point span = world_span(world);
        step_world(world, 8);
        garden_find_neighbours(world);
        const float *sieves = all->gene[GENE_POWER(ORGAN_SIEVE)];
        assert_true(column_mean(crowd_sums(world, RULE_CROWDS).weight, all->count) > 0.1);
        for (uint32_t self = 0; self < all->count; self++) {
            double weight = 0;
            double x = 0;
            double vy = 0;
            for (uint32_t other = 0; sieves[self] > 0.5f && other < all->count; other++) {
                const double dx = ring_offset(all->x[self], all->x[other], span.x) / 80;
                const double dy = ring_offset(all->y[self], all->y[other], span.y) / 80;
                const double share = other == self || sieves[other] <= 0.5f
                                         ? 0
                                         : pow(fmax(1 - dx * dx - dy * dy, 0), 2);
                weight += share;
                x += share * dx;
                vy += share * all->vy[other];
            }
            assert_float_equal(crowd_sums(world, RULE_CROWDS).weight[self], weight, 1e-3);
            assert_float_equal(crowd_sums(world, RULE_CROWDS).x[self], x, 1e-3);
            assert_float_equal(crowd_sums(world, RULE_CROWDS).vy[self], vy, 1e-3);
        }
        world_destroy(world);
    }
}

static bool shows(const World *world, RuleNumber rule) {
    assert_non_null(behaviour_under(world, rule));
    return behaviour_observe(world, behaviour_under(world, rule)).seen;
}

static bool is_seen(RuleNumber rule, const char *settings, uint32_t ticks, uint32_t count,
                    const char *genes) {
    World *world = make_garden(3, settings);
    release(world, count, genes);
    step_world(world, ticks);
    const bool seen = shows(world, rule);
    world_destroy(world);
    return seen;
}

TEST(sparing_is_told_from_eating_all_and_from_eating_none) {
    static const struct {
        const char *genes;
        bool spares;
    } hunters[] = {{"hunt.prey_kin -2", true}, {"", false}, {"hunt.bias -2", false}};
    for (uint32_t row = 0; row < COUNT_OF(hunters); row++) {
        World *world =
            make_garden(2, "size=400x300 founders=0 habitats=off warm_up=500 childhood=200 "
                           "gape=0.95 mutation_rate=0 predation_power=0.05");
        release(world, 60, "");
        const Creatures *all =
            release(world, 12, path_format("size 6 jaws 1 %s", hunters[row].genes).text);
        for (uint32_t index = 60; index < all->count; index++)
            all->diet[index] = 1;
        assert_int_equal(shows(world, RULE_CHILDHOOD), hunters[row].spares);
        world_destroy(world);
    }
}

TEST(the_young_are_small_until_their_childhood_ends) {
    World *world = make_garden(1, EMPTY "childhood=50 predation_power=0 base_metabolism=0.3");
    const Creatures *all = release(world, 1, "size 10 jaws 1");
    while (all->count == 1)
        world_step(world);
    assert_float_equal(all->girth[WEAPON_JAW][1], 0.3 * all->gene[GENE_SIZE][1], 0.3);
    step_world(world, 8);
    assert_true(rule_column(world, RULE_CHILDHOOD, 0)[0] == 1);
    step_world(world, 50 * 9);
    assert_true(all->girth[WEAPON_JAW][1] >= all->gene[GENE_SIZE][1]);
    world_destroy(world);
}

static float distance_swum(const char *settings, float scent) {
    World *world = make_garden(1, path_format(EMPTY "pheromones=on %s", settings).text);
    Creatures *all = release(world, 1, "move.bias 4 scent.bias -2 breed.bias -2");
    const Field *field = &garden_of(world)->traces[RULE_SCENT];
    for (size_t cell = 0; cell < field_area(field); cell++)
        field->cells[cell] = field_level(scent);
    all->x[0] = all->heading[0] = 0;
    step_world(world, 100);
    const float distance = all->x[0];
    world_destroy(world);
    return distance;
}

TEST(a_trail_is_quicker_only_where_there_are_trails) {
    assert_true(distance_swum("trails=on", 1) > 2 * distance_swum("trails=on", 0));
    assert_true(distance_swum("", 1) == distance_swum("", 0));
}

TEST(highways_count_only_oases_that_scent_joins) {
    World *world = make_garden(1, EMPTY "pheromones=on trails=on oases=1");
    const Garden *garden = garden_of(world);
    const size_t width = (size_t)garden->traces[RULE_SCENT].width;
    for (size_t cell = 0; cell < field_area(&garden->terrain); cell++)
        garden->terrain.cells[cell] = cell % 10 == 0 && cell < 40 ? HABITAT_PLAIN : HABITAT_BARREN;
    assert_true(garden_highways(world).linked == 0);
    for (size_t x = 0; x < 10; x++)
        garden->traces[RULE_SCENT].cells[width + x] = UINT16_MAX;
    assert_true(garden_highways(world).linked == 0);
    garden->traces[RULE_SCENT].cells[width + 10] = UINT16_MAX;
    assert_true(garden_highways(world).linked == 0.5);
    assert_in_range(garden_highways(world).cover * (double)field_area(&garden->traces[RULE_SCENT]),
                    11, 11);
    world_destroy(world);
}

/* In the middle of a lawn, and not moving. */
static float taken_at_once(const char *settings) {
    World *world = make_garden(1, path_format(LAWNS "%s", settings).text);
    const Creatures *all = release(world, 1, "");
    step_world(world, garden_stride(world));
    const float taken = all->taken[FOOD_BLOOM][0];
    world_destroy(world);
    return taken;
}

TEST(a_thicket_cannot_be_grazed) {
    const float usual = taken_at_once("");
    assert_true(usual > 0 && taken_at_once("thickets=on") == 0);
}

TEST(poison_is_learnt_at_the_rate_of_the_gene_and_is_not_inherited) {
    World *world = make_garden(1, LAWNS "poison=0.3 poison_swap=400 population_cap=2");
    release(world, 1, "palate 0.5 learning 0");
    const Creatures *all = release(world, 1, "palate 0.5 learning 0.5");
    step_world(world, 399);
    assert_true(aversions_to(world, FOOD_WEED)[0] == 0 && aversions_to(world, FOOD_BLOOM)[1] == 0);
    assert_true(aversions_to(world, FOOD_WEED)[1] > 0.9f);
    apply_command(world, "set population_cap 3");
    garden_breed(world, 1);
    assert_true(aversions_to(world, FOOD_WEED)[2] == 0 && all->gene[GENE_LEARNING][2] > 0.3f);
    step_world(world, 400);
    assert_true(aversions_to(world, FOOD_BLOOM)[1] > 0.9f &&
                aversions_to(world, FOOD_WEED)[1] < 0.5f);
    world_destroy(world);
}

TEST(learning_is_told_from_a_rate_of_nothing) {
    const char *const lawns = LAWNS "poison=0.3 poison_swap=700 population_cap=60 lifespan=500";
    assert_true(is_seen(RULE_POISON, lawns, 0, 30, "palate 0.5 learning 0.3"));
    assert_false(is_seen(RULE_POISON, lawns, 0, 30, "palate 0.5 learning 0"));
}

TEST(one_food_cloys_until_the_other_is_eaten) {
    World *world = make_garden(1, LAWNS "balanced_diet=on population_cap=2");
    release(world, 1, "palate 0");
    release(world, 1, "palate 0.5");
    step_world(world, 600);
    assert_true(aversions_to(world, FOOD_BLOOM)[0] > 0.5f &&
                aversions_to(world, FOOD_BLOOM)[1] < 0.1f);
    world_destroy(world);
}

TEST(an_impact_spares_the_slightest_tenth_and_only_when_it_is_due) {
    World *world = make_garden(
        1, "size=400x300 founders=0 warm_up=0 reseed=off impacts=40 population_cap=100");
    release(world, 11, "");
    release(world, 44, "shell 1");
    const Creatures *all = release(world, 45, "size 5");
    step_world(world, 39);
    assert_int_equal(all->count, 100);
    world_step(world);
    assert_int_equal(all->count, 11);
    for (uint32_t index = 0; index < all->count; index++)
        assert_true(all->gene[GENE_SIZE][index] == 2 && all->gene[GENE_SHELL][index] == 0);
    world_destroy(world);
}

TEST(a_trial_leaves_the_world_as_it_was) {
    World *world = make_garden(
        1, "size=400x300 warm_up=300 oases=4 pheromones=on trails=on lanterns=on thickets=on");
    step_world(world, 50);
    const uint64_t hash = world_hash(world);
    assert_false(shows(world, RULE_TRAILS));
    assert_false(shows(world, RULE_LANTERNS));
    assert_false(shows(world, RULE_THICKETS));
    assert_int_equal(world_hash(world), hash);
    world_destroy(world);
}
