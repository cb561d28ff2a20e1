/* A stamp must give the blocks that its figure would, wherever it is pressed. */
#include "support/support.h"

#include "termarium/gfx/stamps.h"

enum { SIDE = 48, TRIALS = 2000 };

static void scribble(Figure *figure, Rng *rng) {
    figure_restart(figure, 4);
    for (Rgb colour = 1; colour <= 3; colour++) {
        Point *corners = figure_shape(figure, paint_flat(colour, 1), 4);
        for (uint32_t corner = 0; corner < 4; corner++)
            corners[corner] = (Point){rng_between(rng, -2, 2), rng_between(rng, -2, 2)};
    }
}

TEST(a_stamp_matches_its_figure_in_every_grain_and_at_the_edges) {
    static const Grain grains[] = {{1, 2}, {2, 2}, {2, 3}, {2, 4}};
    Canvas direct = {0};
    Canvas pressed = {0};
    Stamps stamps = {0};
    Figure figure = {0};
    Rng rng = {1};
    uint32_t inked = 0;
    uint32_t wrong = 0;
    /* Wider, since an outline is only approximate where a side of the canvas cuts it. */
    canvas_resize(&direct, 3 * SIDE, SIDE);
    canvas_resize(&pressed, SIDE, SIDE);
    for (uint64_t key = 1; key <= TRIALS; key++) {
        direct.grain = pressed.grain = grains[key % COUNT_OF(grains)];
        canvas_clear_ink(&direct);
        canvas_clear_ink(&pressed);
        scribble(&figure, &rng);
        const Point block = canvas_block_size(&direct);
        const Point at = {(floorf(rng_between(&rng, -4, SIDE + 4) / block.x) + 0.5f) * block.x,
                          (floorf(rng_between(&rng, -4, SIDE + 4) / block.y) + 0.5f) * block.y};
        const Point ahead = {rng_between(&rng, -5, 5), rng_between(&rng, -5, 5)};
        figure_stamp(
            &figure,
            (Placement){.origin = {at.x + SIDE, at.y}, .right = ahead, .down = {-ahead.y, ahead.x}},
            INK_SOLID, &direct);
        assert_null(stamps_find(&stamps, key));
        stamps_press(&stamps, stamps_cut(&stamps, key, &figure, ahead, &pressed), at, INK_SOLID,
                     &pressed);
        for (uint32_t dot = 0; dot < SIDE * SIDE; dot++) {
            const uint32_t wanted = direct.ink[dot / SIDE * 3 * SIDE + SIDE + dot % SIDE];
            inked += wanted != 0;
            wrong += wanted != pressed.ink[dot];
        }
    }
    /* Rounding may tip a block that is just covered. */
    assert_true(inked > 10 * TRIALS);
    assert_in_range(wrong, 0, inked / 1000);
    stamps_free(&stamps);
    figure_free(&figure);
    canvas_free(&direct);
    canvas_free(&pressed);
}
