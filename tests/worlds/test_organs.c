/* Bodies by themselves: how they vary, how they are kept, and what their organs come to. */
#include "support/arena.h"

#include "worlds/garden/body/variation.h"

#include <string.h>

static void assert_legal(const Body *body) {
    assert_in_range(body->count, 1, MOST_SEGMENTS);
    if (body->symmetry != 1) {
        assert_in_range(body->symmetry, FEWEST_ARMS, MOST_ARMS);
        assert_true(body->count > 1);
    }
    for (uint32_t index = 0; index < body->count; index++) {
        assert_in_range(body->segments[index].organ, ORGAN_NONE + 1, ORGAN_END - 1);
        assert_between(body->segments[index].radius, 1e-6, LARGEST_SIZE);
    }
    assert_between(body_size(body), 0.99 * LEAST_SIZE, 1.01 * LARGEST_SIZE);
}

/* A few lines, which cross and mutate at rates from gentle to the wildest. */
typedef struct {
    Body bodies[4];
    Rng rng;
} Stock;

static Stock stock_found(uint64_t seed) {
    Stock stock = {.rng = {seed}};
    for (uint32_t line = 0; line < COUNT_OF(stock.bodies); line++) {
        stock.bodies[line] = body_invent(&stock.rng);
        assert_legal(&stock.bodies[line]);
    }
    /* No founder is near the upper limit. */
    stock.bodies[0] = seed % 2 ? stock.bodies[0] : CHAIN({ORGAN_JAW, LARGEST_SIZE});
    return stock;
}

static Body stock_breed(Stock *stock) {
    Rng *rng = &stock->rng;
    Body *child = &stock->bodies[rng_below(rng, COUNT_OF(stock->bodies))];
    if (rng_chance(rng, 0.2f))
        *child = body_cross(child, &stock->bodies[rng_below(rng, COUNT_OF(stock->bodies))], rng);
    body_mutate(child, rng_chance(rng, 0.8f) ? 0.02f : 1, rng);
    return *child;
}

TEST(any_chain_of_mutations_and_crosses_gives_a_legal_body_and_reaches_every_kind) {
    uint32_t counts = 0;
    uint32_t symmetries = 0;
    uint32_t organs = 0;
    float least = INFINITY;
    float most = 0;
    for (uint64_t seed = 0; seed < how_many(20, 500); seed++) {
        Stock stock = stock_found(seed);
        for (uint32_t birth = 0; birth < 5000; birth++) {
            const Body body = stock_breed(&stock);
            assert_legal(&body);
            counts |= 1u << (body.count - 1);
            symmetries |= 1u << body.symmetry;
            organs |= 1u << (body.segments[body.count - 1].organ - 1);
            least = min_f(least, body_size(&body));
            most = max_f(most, body_size(&body));
        }
    }
    assert_int_equal(__builtin_popcount(counts), MOST_SEGMENTS);
    assert_int_equal(__builtin_popcount(symmetries), 2 + MOST_ARMS - FEWEST_ARMS);
    assert_int_equal(__builtin_popcount(organs), ORGAN_END - 1);
    assert_true(least < 1.01f * LEAST_SIZE && most > 0.99f * LARGEST_SIZE);
}

static bool are_alike(const Body *one, const Body *other) {
    bool alike = one->symmetry == other->symmetry && one->count == other->count;
    for (uint32_t index = 0; alike && index < one->count; index++)
        alike = one->segments[index].organ == other->segments[index].organ &&
                one->segments[index].radius == other->segments[index].radius;
    return alike;
}

TEST(a_cross_mixes_bodies_of_one_layout_and_otherwise_takes_either_whole) {
    const Body mother = CHAIN({ORGAN_MOUTH, 3}, {ORGAN_FIN, 2});
    const Body father = CHAIN({ORGAN_MOUTH, 5}, {ORGAN_FIN, 4});
    const Body stranger = RADIAL(5, {ORGAN_LEAF, 6}, {ORGAN_SPINE, 1});
    uint32_t mixed = 0;
    uint32_t strangers = 0;
    Rng rng = {1};
    for (uint32_t birth = 0; birth < 200; birth++) {
        Body child = body_cross(&mother, &father, &rng);
        mixed += !are_alike(&child, &mother) && !are_alike(&child, &father);
        child = body_cross(&mother, &stranger, &rng);
        assert_true(are_alike(&child, &mother) || are_alike(&child, &stranger));
        strangers += are_alike(&child, &stranger);
    }
    assert_in_range(mixed, 60, 140);
    assert_in_range(strangers, 60, 140);
}

TEST(a_stored_body_reads_back_the_same_with_every_trait_in_range) {
    World *world = arena(1, "bodies=on");
    const Creatures *all = &garden_of(world)->creatures;
    const Traits traits = world_traits(world);
    for (uint64_t seed = 0; seed < how_many(4, 100); seed++) {
        Stock stock = stock_found(seed);
        for (uint32_t birth = 0; birth < 2000; birth++) {
            const Body body = stock_breed(&stock);
            give_body(world, 0, body);
            const Body read = body_of(all, 0);
            assert_true(are_alike(&body, &read));
            float values[BODY_GENE_COUNT] = {0};
            creature_read_traits(all, 0, values);
            for (uint32_t trait = 0; trait < traits.count; trait++)
                assert_between(values[trait], traits.rows[trait].low, traits.rows[trait].high);
        }
    }
    world_destroy(world);
}

TEST(any_genes_in_range_give_a_legal_body_that_then_stays_as_it_is) {
    World *world = arena(1, "bodies=on");
    const Creatures *all = &garden_of(world)->creatures;
    const Genes *genes = all->genes;
    Rng rng = {2};
    for (uint32_t trial = 0; trial < how_many(3000, 100000); trial++) {
        for (uint32_t row = 0; row < genes->count; row++) {
            const float shares[] = {0, 1, rng_unit(&rng), 1e-4f * rng_unit(&rng), 0, 0, 0, 0};
            all->gene[genes->rows[row]->gene][0] =
                lerp(genes->traits[row].low, genes->traits[row].high,
                     shares[rng_below(&rng, trial % 2 ? 4 : COUNT_OF(shares))]);
        }
        const Body body = body_of(all, 0);
        assert_legal(&body);
        give_body(world, 0, body);
        const Body again = body_of(all, 0);
        assert_true(are_alike(&body, &again));
    }
    world_destroy(world);
}

static void assert_plan(Body body, const char *words) {
    assert_string_equal(body_plan_words(body_plan(&body)).text, words);
}

TEST(a_plan_is_the_symmetry_and_the_runs_of_organs_that_have_8_percent_of_the_area) {
    assert_plan(CHAIN({ORGAN_MOUTH, 9}, {ORGAN_FIN, 2.7f}), "mouth, fin");
    assert_plan(CHAIN({ORGAN_MOUTH, 9}, {ORGAN_FIN, 2.6f}), "mouth");
    assert_plan(CHAIN({ORGAN_FIN, 3}, {ORGAN_MOUTH, 3}, {ORGAN_FIN, 3}), "fin, mouth, fin");
    assert_plan(CHAIN({ORGAN_FIN, 3}, {ORGAN_MOUTH, 1}, {ORGAN_FIN, 3}), "fin");
    /* Slivers are left out before a run is joined, so they never add up. */
    assert_plan(CHAIN({ORGAN_JAW, 9}, {ORGAN_EYE, 2.5f}, {ORGAN_EYE, 2.5f}), "jaw");
    assert_plan(RADIAL(5, {ORGAN_LEAF, 3}, {ORGAN_SPINE, 3}), "leaf, spine on 5 arms");
    Body lone = RADIAL(5, {ORGAN_LEAF, 3});
    body_settle(&lone);
    assert_plan(lone, "leaf");
}

static Sentence plan_by_definition(const Body *body) {
    double area = 0;
    for (uint32_t index = 0; index < body->count; index++)
        area += pow(body->segments[index].radius, 2);
    Sentence words = {""};
    const char *last = "";
    for (uint32_t index = 0; index < body->count; index++) {
        const char *word = organ_words[body->segments[index].organ];
        if (pow(body->segments[index].radius, 2) < 0.08 * area || strcmp(word, last) == 0)
            continue;
        text_append(words.text, sizeof words.text, "%s%s", *last != '\0' ? ", " : "", word);
        last = word;
    }
    if (body->symmetry > 1)
        text_append(words.text, sizeof words.text, " on %u arms", body->symmetry);
    return words;
}

TEST(plans_follow_their_definition_and_have_one_number_each) {
    Stock stock = stock_found(3);
    Body last = stock_breed(&stock);
    for (uint32_t birth = 0; birth < 5000; birth++) {
        const Body body = stock_breed(&stock);
        const Sentence words = plan_by_definition(&body);
        assert_plan(body, words.text);
        assert_int_equal(body_plan(&body) == body_plan(&last),
                         strcmp(words.text, plan_by_definition(&last).text) == 0);
        last = body;
    }
    Body longest = {.symmetry = MOST_ARMS, .count = MOST_SEGMENTS};
    for (uint32_t index = 0; index < MOST_SEGMENTS; index++)
        longest.segments[index] = (Segment){ORGAN_END - 1 - index, 2};
    assert_plan(longest, plan_by_definition(&longest).text);
}

TEST(an_older_genome_keeps_its_size_and_parts_and_can_still_feed) {
    World *world = arena(1, "bodies=on");
    float *const *gene = garden_of(world)->creatures.gene;
    Rng rng = {4};
    for (uint32_t trial = 0; trial < 2000; trial++) {
        /* Evolution left many of them at either end of their ranges. */
        float draws[5];
        for (uint32_t draw = 0; draw < COUNT_OF(draws); draw++)
            draws[draw] = clamp_f(rng_between(&rng, -0.3f, 1.3f), 0, 1);
        const Parts parts = {lerp(LEAST_SIZE, LARGEST_SIZE, draws[0]), draws[1], draws[2], draws[3],
                             draws[4]};
        give_parts(world, 0, parts);
        assert_between(gene[GENE_SIZE][0] / parts.size, 0.999, 1.001);
        assert_between(gene[GENE_FINS][0] - parts.fins, -0.06, 0.06);
        assert_between(gene[GENE_SHELL][0] - parts.shell, -0.06, 0.06);
        assert_between(gene[GENE_SPINES][0] - parts.spines, -0.06, 0.06);
        const float gut = gene[GENE_JAWS][0] + gene[GENE_POWER(ORGAN_MOUTH)][0];
        assert_between(gene[GENE_JAWS][0] / gut - parts.jaws, -0.06, 0.06);
        /* With most of every other part, too little of the body is left for a whole gut. */
        assert_between(gut, parts.fins + parts.shell + parts.spines > 1.8f ? 0.8 : 0.94, 1.001);
    }
    world_destroy(world);
}

static float power_in(Body body, Organ organ) {
    return body_powers(&body).power[organ];
}

TEST(an_organ_does_more_as_its_share_of_the_body_grows) {
    for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++) {
        const Organ other = organ == ORGAN_MOUTH ? ORGAN_SIEVE : ORGAN_MOUTH;
        assert_true(power_in(CHAIN({other, 8}), organ) == 0);
        float before = 0;
        for (uint32_t step = 1; step <= 4; step++) {
            const float radius = 0.6f * (float)step;
            const float power = power_in(CHAIN({other, 8}, {organ, radius}), organ);
            assert_true(power > before && power <= 1);
            assert_float_equal(power_in(CHAIN({other, 16}, {organ, 2 * radius}), organ), power,
                               1e-5);
            before = power;
        }
    }
}

TEST(mouths_and_jaws_work_best_at_the_head_fins_at_the_tail_and_claws_on_arms) {
    static const Organ leading[] = {ORGAN_MOUTH, ORGAN_JAW};
    const Segment trunk = {ORGAN_PLATE, 8};
    for (uint32_t index = 0; index < COUNT_OF(leading); index++) {
        const Segment part = {leading[index], 3};
        const float amidships = power_in(CHAIN(trunk, part, trunk), part.organ);
        assert_true(power_in(CHAIN(part, trunk, trunk), part.organ) > amidships);
        assert_true(power_in(CHAIN(trunk, trunk, part), part.organ) < amidships);
    }
    const Segment fin = {ORGAN_FIN, 2};
    assert_true(power_in(CHAIN(trunk, fin), ORGAN_FIN) > power_in(CHAIN(fin, trunk), ORGAN_FIN));
    assert_true(power_in(CHAIN(trunk, fin), ORGAN_FIN) >
                power_in(RADIAL(4, trunk, fin), ORGAN_FIN));
    const Segment claw = {ORGAN_CLAW, 3};
    assert_true(power_in(RADIAL(4, trunk, claw), ORGAN_CLAW) >
                power_in(RADIAL(4, claw, trunk), ORGAN_CLAW));
}

TEST(feeding_organs_share_the_power_of_one_gut) {
    Stock stock = stock_found(5);
    for (uint32_t birth = 0; birth < 5000; birth++) {
        const Body body = stock_breed(&stock);
        const Powers powers = body_powers(&body);
        float feeding = 0;
        for (Organ organ = ORGAN_NONE + 1; organ < ORGAN_END; organ++)
            feeding += organ_rows[organ].feeds ? powers.power[organ] : 0;
        assert_between(feeding, 0, 1.0001);
    }
}
