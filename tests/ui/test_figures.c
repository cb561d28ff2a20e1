/* The figures of bodies that are built of segments. */

#include "support/arena.h"
#include "termarium/world/instruments/roll.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 96, DOTS_A_RADIUS = 14 };

static Likeness likeness_with(Body body) {
    body_settle(&body);
    return (Likeness){
        .body = body,
        .antenna = 80,
        .spread = 0.6f,
        .gape = 1,
        .coat = {0x55eaff, 0x88f0ff, 0xd4dda8, 0x70e384, 0xffc266, 0xff4fa3, 0xeaffff, 0xffffff}};
}

/* Its radii span three powers of ten, so that many have slivers. */
static Body any_body(Rng *rng) {
    Body body = {.symmetry = 1 + rng_below(rng, MOST_ARMS),
                 .count = 1 + rng_below(rng, MOST_SEGMENTS)};
    for (uint32_t index = 0; index < body.count; index++) {
        const float root = rng_between(rng, 0.1f, 1);
        body.segments[index] = (Segment){ORGAN_MOUTH + rng_below(rng, ORGAN_END - 1),
                                         LARGEST_SIZE * root * root * root};
    }
    return body;
}

/* In the middle of a canvas of SIDE dots each way. */
static void stamp(const Likeness *likeness, Figure *figure, Canvas *canvas) {
    canvas_clear_ink(canvas);
    figure_restart(figure, DOTS_A_RADIUS);
    likeness_build(likeness, figure);
    figure_stamp(figure,
                 (Placement){.origin = {SIDE / 2.0f, SIDE / 2.0f},
                             .right = {DOTS_A_RADIUS, 0},
                             .down = {0, DOTS_A_RADIUS}},
                 INK_SOLID, canvas);
}

static Canvas open_canvas(void) {
    Canvas canvas = {0};
    canvas_resize(&canvas, SIDE, SIDE);
    canvas.grain = (Grain){2, 4};
    return canvas;
}

TEST(any_body_keeps_within_its_reach_at_any_detail) {
    Figure figure = {0};
    Rng rng = {1};
    for (uint32_t trial = 0; trial < 4000; trial++) {
        Likeness likeness = likeness_with(any_body(&rng));
        likeness.beat = rng_between(&rng, 0, 1);
        likeness.spread = rng_between(&rng, 0.15f, 1.3f);
        likeness.way = rng_below(&rng, WAY_COUNT);
        figure_restart(&figure, 0.6f * exp2f(rng_between(&rng, 0, 7)));
        if (figure.detail < MARKINGS_FROM && trial % 2 == 0)
            likeness_simplify(&likeness, figure.detail);
        likeness_build(&likeness, &figure);
        assert_true(figure.shape_count > 0);
        for (const Point *at = figure.points; at < figure.points + figure.point_count; at++)
            assert_true(hypotf(at->x, at->y) <= LIKENESS_REACH);
        /* An emblem may be cut as a stamp, which has no water to show through it. */
        for (uint32_t shape = 0; figure.detail < MARKINGS_FROM && shape < figure.shape_count;
             shape++)
            assert_true(figure.shapes[shape].paint.from.opacity +
                            figure.shapes[shape].paint.to.opacity ==
                        2);
    }
    figure_free(&figure);
}

TEST(a_body_covers_about_the_circle_of_its_size) {
    enum { TRIALS = 500 };
    Canvas canvas = open_canvas();
    Figure figure = {0};
    Rng rng = {2};
    float sum = 0;
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const Likeness likeness = likeness_with(any_body(&rng));
        stamp(&likeness, &figure, &canvas);
        float circles = 0;
        for (uint32_t dot = 0; dot < SIDE * SIDE; dot++)
            circles += (float)(canvas.ink[dot] != 0) / (TAU / 2 * DOTS_A_RADIUS * DOTS_A_RADIUS);
        assert_in_range((uint32_t)(100 * circles), 25, 160);
        sum += circles;
    }
    assert_in_range((uint32_t)(100 * sum / TRIALS), 70, 110);
    figure_free(&figure);
    canvas_free(&canvas);
}

TEST(every_organ_looks_different_in_every_place) {
    static uint32_t inks[ORGAN_END][SIDE * SIDE];
    const Segment plain = {ORGAN_MOUTH, 4};
    const struct {
        Body body;
        uint32_t changed;
    } places[] = {{CHAIN(plain), 0},
                  {CHAIN(plain, plain), 0},
                  {CHAIN(plain, plain, plain), 1},
                  {CHAIN(plain, plain), 1},
                  {RADIAL(3, plain, plain), 0},
                  {RADIAL(4, plain, plain, plain), 1},
                  {RADIAL(6, plain, plain), 1}};
    Canvas canvas = open_canvas();
    Figure figure = {0};
    for (uint32_t place = 0; place < COUNT_OF(places); place++) {
        for (Organ organ = ORGAN_MOUTH; organ < ORGAN_END; organ++) {
            Likeness likeness = likeness_with(places[place].body);
            likeness.body.segments[places[place].changed].organ = organ;
            stamp(&likeness, &figure, &canvas);
            memcpy(inks[organ], canvas.ink, sizeof inks[organ]);
            for (Organ other = ORGAN_MOUTH; other < organ; other++) {
                uint32_t unlike = 0;
                for (uint32_t dot = 0; dot < SIDE * SIDE; dot++)
                    unlike += rgb_distance(inks[organ][dot], inks[other][dot]) > 100 * 100;
                if (unlike < 40)
                    fail_msg("in place %u, %s and %s differ in %u dots", place, organ_words[organ],
                             organ_words[other], unlike);
            }
        }
    }
    figure_free(&figure);
    canvas_free(&canvas);
}

TEST(a_species_of_two_forms_is_pictured_by_the_commoner_and_not_by_one_between) {
    enum { COUNT = 12 };
    World *world = make_garden(1, "size=800x500");
    uint32_t indexes[COUNT];
    for (uint32_t index = 0; index < COUNT; index++) {
        const uint32_t arms = index == 0 ? 3 : index < 5 ? 6 : 1;
        give_body(world, index, RADIAL(arms, {ORGAN_MOUTH, 4}, {ORGAN_FIN, 2}));
        indexes[index] = index;
    }
    assert_int_equal(
        body_of(&garden_of(world)->creatures, members_typical(world, (Members){indexes, COUNT}))
            .symmetry,
        1);
    world_destroy(world);
}

TEST(a_sheet_can_have_one_of_each_species) {
    assert_int_equal(
        shell("$TERMARIUM run --seed 1 --size 800x500 --ticks 12000 --save a.save")->status, 0);
    const Outcome *outcome = shell("$TERMARIUM export svg a.save --who species | grep '<text' | "
                                   "cut -d'>' -f2 >names; sort names | uniq -d; wc -l <names");
    assert_in_range(strtol(outcome->out, NULL, 10), 2, 40);
    assert_int_equal(shell("$TERMARIUM export genomes a.save -o a.json && $TERMARIUM export png "
                           "a.json --who species")
                         ->status,
                     2);
}
