/* The measuring code, on drawn networks whose answers are known. */
#include "support/support.h"

#include "worlds/slime/network/network.h"

#include <stdlib.h>

enum { WIDTH = 200, HEIGHT = 160, LEVEL = 1000 };

static Field plate;

static void blank_plate(void) {
    field_free(&plate);
    plate = field_create(WIDTH, HEIGHT, 0);
}

static void blot(Point place, int32_t radius, uint16_t level) {
    const Point inside = {wrap_f(place.x, WIDTH), wrap_f(place.y, HEIGHT)};
    for (Disc disc = field_disc(&plate, cell_under(&plate, inside), radius); disc_next(&disc);)
        plate.cells[disc.cell] = level;
}

static float stroke(Point from, Point to) {
    const float length = hypotf(to.x - from.x, to.y - from.y);
    for (int32_t step = 0; step <= 400; step++) {
        const float share = (float)step / 400;
        blot((Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share)}, 2, LEVEL);
    }
    return length;
}

static Score score_of(Point *crumbs, uint32_t count, bool walled) {
    const Culture culture = {&plate, LEVEL, crumbs, count, walled};
    VeinGraph network = network_trace(&culture);
    const Score score = network_score(&network, &culture);
    network_free(&network);
    return score;
}

#define assert_near(value, expected, margin)                                                       \
    assert_between(value, (expected) - (margin), (expected) + (margin))

static Point triangle[] = {{60.5f, 120.5f}, {140.5f, 120.5f}, {100.5f, 51.2f}};

TEST(a_straight_vein_is_as_long_as_the_tree_at_any_angle) {
    for (int32_t degrees = 0; degrees < 180; degrees += 7) {
        const float angle = (float)degrees * TAU / 360;
        Point ends[] = {{100.5f, 40.5f}, {100.5f + 70 * cosf(angle), 40.5f + 70 * sinf(angle)}};
        blank_plate();
        stroke(ends[0], ends[1]);
        const Score score = score_of(ends, 2, false);
        assert_int_equal(score.connected, 2);
        assert_near(score.length_over_mst, 1, 0.03);
        assert_near(score.distance_over_mst, 1, 0.03);
        assert_near(score.fault_tolerance, 0, 0.001);
    }
}

TEST(a_steiner_star_beats_the_tree_by_the_known_ratio) {
    blank_plate();
    for (uint32_t corner = 0; corner < 3; corner++)
        stroke(triangle[corner], (Point){100.5f, 97.4f});
    const Score score = score_of(triangle, 3, false);
    assert_int_equal(score.connected, 3);
    assert_near(score.length_over_mst, sqrt(3) / 2, 0.02);
    assert_near(score.distance_over_mst, sqrt(3) / 2, 0.02);
    assert_near(score.fault_tolerance, 0, 0.001);
}

TEST(a_ring_survives_every_cut_and_a_tail_none) {
    blank_plate();
    for (uint32_t corner = 0; corner < 3; corner++)
        stroke(triangle[corner], triangle[(corner + 1) % 3]);
    const Score ring = score_of(triangle, 3, false);
    assert_near(ring.length_over_mst, 1.5, 0.05);
    assert_near(ring.distance_over_mst, 0.75, 0.03);
    assert_between(ring.fault_tolerance, 0.96, 1);
    Point four[] = {triangle[0], triangle[1], triangle[2], {100.5f, 11.2f}};
    stroke(four[2], four[3]);
    assert_near(score_of(four, 4, true).fault_tolerance, 240.0 / 280, 0.03);
}

TEST(a_gap_or_a_faint_trail_joins_nothing) {
    blank_plate();
    stroke(triangle[0], triangle[1]);
    assert_int_equal(score_of(triangle, 3, false).connected, 2);
    blot((Point){100, 120}, 3, LEVEL - 1);
    assert_int_equal(score_of(triangle, 3, false).connected, 1);
}

TEST(stray_veins_count_towards_the_length) {
    blank_plate();
    stroke(triangle[0], triangle[1]);
    stroke((Point){20, 20}, (Point){100, 20});
    assert_near(score_of(triangle, 2, false).length_over_mst, 2, 0.06);
}

TEST(a_blob_or_a_sheet_is_not_lean) {
    blank_plate();
    blot((Point){100, 97}, 52, LEVEL);
    const Score blob = score_of(triangle, 3, false);
    assert_int_equal(blob.connected, 3);
    assert_true(blob.length_over_mst > 5);
    blot((Point){100, 80}, WIDTH, LEVEL);
    assert_true(score_of(triangle, 3, false).length_over_mst > 20);
}

TEST(veins_and_the_tree_cross_the_seam_unless_it_is_walled) {
    Point ends[] = {{180.5f, 80.5f}, {20.5f, 80.5f}};
    blank_plate();
    stroke(ends[0], (Point){220.5f, 80.5f});
    assert_int_equal(score_of(ends, 2, false).connected, 2);
    assert_near(score_of(ends, 2, false).length_over_mst, 1, 0.03);
    blank_plate();
    stroke(ends[0], ends[1]);
    assert_near(score_of(ends, 2, false).length_over_mst, 4, 0.1);
    assert_near(score_of(ends, 2, true).length_over_mst, 1, 0.03);
}

TEST(any_drawn_spanning_tree_scores_about_one) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        Rng rng = {seed};
        Point crumbs[12];
        for (uint32_t crumb = 0; crumb < COUNT_OF(crumbs); crumb++) {
            const uint32_t row = crumb / 4;
            crumbs[crumb].x = 50 * (float)(crumb % 4) + rng_between(&rng, 10, 40);
            crumbs[crumb].y = 50 * (float)row + rng_between(&rng, 10, 40);
        }
        blank_plate();
        Span *tree = spanning_tree(&(Culture){&plate, LEVEL, crumbs, COUNT_OF(crumbs), true});
        for (const Span *span = tree + 1; span < tree + COUNT_OF(crumbs); span++)
            assert_near(stroke(crumbs[span->parent], crumbs[span->crumb]), span->length, 0.01);
        free(tree);
        const Score score = score_of(crumbs, COUNT_OF(crumbs), true);
        assert_int_equal(score.connected, COUNT_OF(crumbs));
        assert_near(score.length_over_mst, 1, 0.04);
        assert_near(score.distance_over_mst, 1, 0.06);
        assert_between(score.fault_tolerance, 0, 0.02);
    }
}

TEST(the_spanning_tree_of_a_row_of_crumbs_is_the_row) {
    Point row[] = {{90, 9}, {10, 9}, {150, 9}, {40, 9}, {41, 9}};
    blank_plate();
    Span *tree = spanning_tree(&(Culture){&plate, LEVEL, row, COUNT_OF(row), true});
    float length = 0;
    for (uint32_t span = 0; span < COUNT_OF(row); span++)
        length += tree[span].length;
    assert_near(length, 140, 0.001);
    free(tree);
}

TEST(noise_is_traced_without_harm) {
    for (uint64_t seed = 1; seed < 10; seed++) {
        Rng rng = {seed};
        blank_plate();
        for (size_t cell = 0; cell < field_area(&plate); cell++)
            plate.cells[cell] = rng_chance(&rng, (float)seed / 10) ? LEVEL : 0;
        const Score score = score_of(triangle, 3, false);
        assert_in_range(score.connected, seed < 7 ? 1 : 3, seed < 3 ? 1 : 3);
        assert_between(score.fault_tolerance, 0, 1);
    }
}
