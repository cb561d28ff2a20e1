/* The aquarium's genes, heredity and behaviour. */
#include "support/support.h"

#include "worlds/aquarium/aquarium.h"
#include "worlds/aquarium/fish/anatomy.h"

#include <stdlib.h>
#include <string.h>

static Pedigree wild_fish(uint64_t seed) {
    Pedigree fish = {0};
    genes_from_wild(&fish, &(Rng){rng_mix(seed)});
    return fish;
}

/* With every optional marking present, so that the genes that shape them can show. */
static Pedigree showy_fish(void) {
    Pedigree fish = {0};
    for (FishGene gene = 0; gene < GENE_COUNT; gene++)
        fish.genes[gene] = fish_traits[gene].usual;
    fish.genes[G_STRIPE_COUNT] = fish.genes[G_BARBELS] = 2;
    fish.genes[G_SPOT_COUNT] = 8;
    fish.genes[G_HAS_GRADIENT] = 1;
    fish.genes[G_BAND_WIDTH] = fish.genes[G_FIN_EDGE] = fish.genes[G_STRIPE_OUTLINE] = 0.5f;
    return fish;
}

enum { WIDTH = 480, HEIGHT = 320 };

static uint8_t *photograph(const float *genes) {
    Canvas canvas = {.smooth = true};
    Figure figure = {0};
    canvas_resize(&canvas, WIDTH, HEIGHT);
    canvas_fill(&canvas, 0x103050);
    figure_restart(&figure, 3);
    fish_build(genes, (Pose){0.1f, 0.2f}, &figure);
    figure_paint(&figure, (Placement){.origin = {280, 160}, .right = {3, 0}, .down = {0, 3}},
                 &canvas);
    uint8_t *pixels = canvas_flatten(&canvas);
    figure_free(&figure);
    canvas_free(&canvas);
    return pixels;
}

static bool look_different(const Pedigree *a, const Pedigree *b) {
    uint8_t *first = photograph(a->genes);
    uint8_t *second = photograph(b->genes);
    uint32_t changed = 0;
    for (uint32_t sample = 0; sample < 3 * WIDTH * HEIGHT; sample++)
        changed += abs(first[sample] - second[sample]) > 16;
    free(first);
    free(second);
    return changed >= 30;
}

static World *tank_of_copies(const Pedigree *pedigree, uint32_t count) {
    World *world = make_world("aquarium", 1, "broods=off feeder=0 fish=0");
    for (Rng rng = {5}; count > 0; count--)
        tank_add_fish(world, pedigree, &rng);
    return world;
}

static Fish after_a_swim(const Pedigree *pedigree) {
    World *world = tank_of_copies(pedigree, 12);
    apply_command(world, "feed");
    step_world(world, 900);
    const Fish fish = tank_of(world)->fish[0];
    world_destroy(world);
    return fish;
}

static bool behave_differently(const Pedigree *a, const Pedigree *b) {
    const Fish first = after_a_swim(a);
    const Fish second = after_a_swim(b);
    return hypotf(first.x - second.x, first.y - second.y) > 5 ||
           fabsf(first.depth - second.depth) > 0.1f || fabsf(first.tail - second.tail) > 0.05f;
}

TEST(every_gene_changes_how_a_fish_looks_or_behaves) {
    const Pedigree usual = showy_fish();
    assert_true(GENE_COUNT >= 56);
    assert_false(look_different(&usual, &usual) || behave_differently(&usual, &usual));
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const Trait *trait = &fish_traits[gene];
        const bool is_manner = gene >= G_SPEED && gene != G_FIN_WAVE;
        Pedigree low = usual;
        Pedigree high = usual;
        low.genes[gene] = trait->low;
        high.genes[gene] =
            trait_is_whole(trait) ? trait->high : lerp(trait->low, trait->high, 0.8f);
        if (!(is_manner ? behave_differently(&low, &high) : look_different(&low, &high)))
            fail_msg("%s changes nothing", trait->name);
        for (uint32_t choice = 1; trait->shape == TRAIT_CHOICE && (float)choice <= trait->high;
             choice++) {
            low.genes[gene] = (float)choice - 1;
            high.genes[gene] = (float)choice;
            assert_true(look_different(&low, &high));
        }
    }
}

TEST(crossover_takes_half_from_each_and_blends_a_fifth) {
    const Pedigree first = wild_fish(1);
    const Pedigree second = wild_fish(2);
    double origins[ORIGIN_COUNT] = {0};
    double continuous = 0;
    Rng rng = {3};
    for (uint32_t trial = 0; trial < 1000; trial++) {
        Pedigree young;
        genes_cross(&young, first.genes, second.genes, &rng);
        for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
            const Origin origin = young.origins[gene];
            origins[origin]++;
            continuous += !trait_is_whole(&fish_traits[gene]);
            if (origin != ORIGIN_BLENDED)
                assert_true(young.genes[gene] ==
                            (origin == ORIGIN_FIRST_PARENT ? first : second).genes[gene]);
            else
                assert_false(trait_is_whole(&fish_traits[gene]));
        }
    }
    assert_between(origins[ORIGIN_BLENDED] / continuous, 0.19, 0.21);
    assert_between(origins[ORIGIN_FIRST_PARENT] / origins[ORIGIN_SECOND_PARENT], 0.96, 1.04);
}

TEST(hues_blend_the_short_way_round) {
    Pedigree first = wild_fish(1);
    Pedigree second = first;
    Pedigree young = {0};
    first.genes[G_BODY_HUE] = 350;
    second.genes[G_BODY_HUE] = 30;
    for (Rng rng = {1}; young.origins[G_BODY_HUE] != ORIGIN_BLENDED;)
        genes_cross(&young, first.genes, second.genes, &rng);
    assert_between(young.genes[G_BODY_HUE], 9.99, 10.01);
}

TEST(a_tenth_of_genes_mutate_at_birth) {
    World *world = make_world("aquarium", 1, "fish=2");
    const Fish *parents = tank_of(world)->fish;
    double mutated = 0;
    Rng rng = {4};
    for (uint32_t trial = 0; trial < 5000; trial++) {
        Pedigree young;
        breed_young(world, parents, parents + 1, &young, &rng);
        mutated += (young.origins[G_BODY_HUE] == ORIGIN_MUTATED) +
                   (young.origins[G_SCALE] == ORIGIN_MUTATED);
    }
    assert_between(mutated / 10000, 0.09, 0.11);
    world_destroy(world);
}

TEST(any_amount_of_mutation_leaves_a_fish_that_can_be_drawn) {
    Pedigree fish = wild_fish(5);
    Figure figure = {0};
    Rng rng = {6};
    for (uint32_t round = 0; round < 2000; round++) {
        genes_mutate(&fish, 1, &rng);
        for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
            const Trait *trait = &fish_traits[gene];
            assert_between(fish.genes[gene], trait->low, trait->high);
            assert_true(!trait_is_whole(trait) || fish.genes[gene] == floorf(fish.genes[gene]));
        }
        figure_restart(&figure, rng_between(&rng, 0.02f, 8));
        fish_build(fish.genes, (Pose){rng_unit(&rng), rng_unit(&rng)}, &figure);
        for (uint32_t point = 0; point < figure.point_count; point++)
            assert_true(fabsf(figure.points[point].x) + fabsf(figure.points[point].y) < 1000);
    }
    figure_free(&figure);
}

static double gene_distance(const Pedigree *a, const Pedigree *b) {
    double total = 0;
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        const Trait *trait = &fish_traits[gene];
        const float gap = trait->shape == TRAIT_HUE
                              ? ring_offset(a->genes[gene], b->genes[gene], 360)
                              : a->genes[gene] - b->genes[gene];
        total += fabsf(gap) / (trait->high - trait->low);
    }
    return total / GENE_COUNT;
}

TEST(the_young_resemble_their_parents_more_than_strangers) {
    enum { FAMILIES = 200 };
    World *world = make_world("aquarium", 2, "fish=600");
    double to_parent = 0;
    double to_stranger = 0;
    Rng rng = {7};
    for (const Fish *trio = tank_of(world)->fish; trio < tank_of(world)->fish + 600; trio += 3) {
        Pedigree young;
        breed_young(world, trio, trio + 1, &young, &rng);
        to_parent += gene_distance(&young, &trio->pedigree) / FAMILIES;
        to_stranger += gene_distance(&young, &trio[2].pedigree) / FAMILIES;
    }
    print_message("gene distance: %.3f to a parent, %.3f to a stranger\n", to_parent, to_stranger);
    assert_between(to_parent / to_stranger, 0.4, 0.65);
    world_destroy(world);
}

TEST(ten_rounds_of_picking_the_longest_tail_lengthen_it) {
    enum { SEEDS = 20, SHEET = 11 };
    double gain = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        World *world = make_world("aquarium", seed, "fish=1");
        const float before = tail_length(tank_of(world)->fish[0].pedigree.genes);
        for (uint32_t round = 1; round <= 10; round++) {
            uint32_t best = 0;
            float longest = 0;
            for (uint32_t pick = 0; pick < SHEET; pick++) {
                Pedigree young;
                Error error;
                assert_true(breed_preview(
                    world, TOOL_MUTATE, label_format("#%u %u", round, pick).text, &young, &error));
                best = tail_length(young.genes) > longest ? pick : best;
                longest = max_f(longest, tail_length(young.genes));
            }
            apply_command(world, label_format("mutate #%u %u", round, best).text);
            assert_true(tail_length(tank_of(world)->fish[round].pedigree.genes) == longest);
        }
        const float after = tail_length(tank_of(world)->fish[10].pedigree.genes);
        assert_true(after > 1.5f * before);
        gain += after / before / SEEDS;
        world_destroy(world);
    }
    print_message("tails are %.1f times as long\n", gain);
}

static double agreement(float schooling) {
    Pedigree pedigree = showy_fish();
    pedigree.genes[G_SCHOOLING] = schooling;
    World *world = tank_of_copies(&pedigree, 30);
    const Fish *fish = tank_of(world)->fish;
    double alike = 0;
    double pairs = 0;
    for (uint32_t look = 0; look < 40; look++) {
        step_world(world, 150);
        for (const Fish *a = fish; a < fish + 30; a++) {
            for (const Fish *b = fish; b < a; b++) {
                const bool near = hypotf(a->x - b->x, a->y - b->y) < 100;
                pairs += near;
                alike += near && a->vx * b->vx > 0;
            }
        }
    }
    world_destroy(world);
    return alike / pairs;
}

TEST(schooling_fish_swim_the_way_their_neighbours_do) {
    assert_between(agreement(0), 0.4, 0.65);
    assert_between(agreement(1), 0.75, 1);
}

TEST(fish_keep_their_depth_and_stay_behind_the_glass) {
    World *world = make_world("aquarium", 3, "fish=60");
    double heights[2] = {0, 0};
    double counts[2] = {0, 0};
    for (uint32_t look = 0; look < 100; look++) {
        step_world(world, 50);
        for (const Fish *fish = tank_of(world)->fish; fish < tank_of(world)->fish + 60; fish++) {
            const bool likes_top = fish->pedigree.genes[G_VERTICAL_PREFERENCE] > 0.5f;
            assert_between(fish->x, 1, 799);
            assert_between(fish->y, SURFACE, 499);
            heights[likes_top] += fish->y;
            counts[likes_top]++;
        }
    }
    assert_true(heights[1] / counts[1] + 100 < heights[0] / counts[0]);
    world_destroy(world);
}

/* The share of all the fishes' painted area that other fish hide. */
static double hidden_share(const World *world) {
    const Tank *tank = tank_seen(world);
    Canvas canvas = {0};
    Figure figure = {0};
    canvas_resize(&canvas, (int32_t)world->size.width, (int32_t)world->size.height);
    uint8_t *taken = memory_zeroed((size_t)canvas.width * (size_t)canvas.height, 1);
    double painted = 0;
    double hidden = 0;
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        const float scale = tank_fish_scale(world, fish);
        const int32_t reach = (int32_t)(1.5f * scale * fish_length(fish->pedigree.genes));
        figure_restart(&figure, scale);
        fish_build(fish->pedigree.genes, (Pose){fish->tail, fish->fins}, &figure);
        figure_paint(&figure,
                     (Placement){.origin = {fish->x, fish->y},
                                 .right = {copysignf(scale, fish->facing), 0},
                                 .down = {0, scale}},
                     &canvas);
        const int32_t end = min_i32((int32_t)fish->y + reach, canvas.height) * canvas.width;
        for (int32_t dot = max_i32((int32_t)fish->y - reach, 0) * canvas.width; dot < end; dot++) {
            if (canvas.ink[dot] != 0) {
                painted++;
                hidden += taken[dot];
                taken[dot] = 1;
                canvas.ink[dot] = 0;
            }
        }
    }
    free(taken);
    figure_free(&figure);
    canvas_free(&canvas);
    return hidden / painted;
}

static double overlap(const char *preset, uint32_t room, uint32_t looks) {
    const uint32_t seeds = how_many(1, 6);
    double total = 0;
    for (uint64_t seed = 101; seed < 101 + seeds; seed++) {
        World *world =
            make_world("aquarium", seed, label_format("preset=%s room=%u", preset, room).text);
        for (uint32_t look = 0; look < looks; look++) {
            step_world(world, 600);
            total += hidden_share(world);
        }
        world_destroy(world);
    }
    return total / (seeds * looks);
}

TEST(fish_that_keep_their_room_hide_far_less_of_each_other) {
    static const struct {
        const char *preset;
        uint32_t looks;
    } tanks[] = {{"default", 20}, {"wild", 20}, {"reef", 10}, {"shoal", 2}};
    for (uint32_t index = 0; index < COUNT_OF(tanks); index++) {
        const double without = overlap(tanks[index].preset, 0, tanks[index].looks);
        const double with = overlap(tanks[index].preset, 1, tanks[index].looks);
        print_message("%s: %.1f%% hidden without room, %.1f%% with\n", tanks[index].preset,
                      100 * without, 100 * with);
        assert_true(with < without / 2);
    }
}

static double meals_of(float curiosity) {
    Pedigree pedigree = showy_fish();
    pedigree.genes[G_CURIOSITY] = curiosity;
    World *world = tank_of_copies(&pedigree, 4);
    apply_command(world, "feed");
    step_world(world, 900);
    const double meals = stat_of(world, "meals");
    world_destroy(world);
    return meals;
}

TEST(curious_fish_get_to_the_food) {
    assert_true(meals_of(1) >= 10 && meals_of(1) > 2 * meals_of(0));
}

TEST(wild_fish_breed_and_die_but_named_ones_live_on) {
    World *world = make_world("aquarium", 4, "wild=on lifespan=1");
    apply_command(world, "name #1 Methuselah");
    apply_command(world, "cherish #2");
    step_world(world, 10 * TICKS_PER_MINUTE);
    assert_true(stat_of(world, "deaths") > 30 && stat_of(world, "generation_max") >= 5);
    assert_between(stat_of(world, "population"), 4, 16);
    assert_true(tank_find_fish(world, 1) && tank_find_fish(world, 2) && !tank_find_fish(world, 3));
    world_destroy(world);
}

TEST(nobody_ages_or_breeds_unless_asked) {
    World *world = make_world("aquarium", 4, "lifespan=1 broods=off");
    step_world(world, 2 * TICKS_PER_MINUTE);
    assert_true(stat_of(world, "deaths") + stat_of(world, "births") == 0);
    world_destroy(world);
}
