/* What is sent as real pixels, decoded and compared with the picture. */
#include "support/glass.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/base/rng.h"
#include "termarium/store/export/pictures.h"
#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"

#include <stdlib.h>
#include <string.h>

/* The first are the usual. Cells of odd sizes leave tiles and vectors with ragged ends. */
static const Graphics terminals[] = {{PROTOCOL_KITTY, {4, 8}, true, 0},
                                     {PROTOCOL_SIXEL, {5, 9}, true, 1024},
                                     {PROTOCOL_KITTY, {3, 7}, false, 0},
                                     {PROTOCOL_SIXEL, {4, 7}, false, 256}};

typedef struct {
    Stage *stage;
    Glass *glass;
    Graphics graphics;
    size_t bytes; /* of the last frame */
} Show;

static void fit_glass(Show *show, int32_t columns, int32_t rows) {
    Glass *glass = glass_open(columns, rows, show->graphics.cell);
    glass->replaces = !show->graphics.overlays;
    if (show->glass != NULL) {
        /* Kitty's images outlast a change of size. */
        memcpy(glass->images, show->glass->images, sizeof glass->images);
        memset(show->glass->images, 0, sizeof glass->images);
        glass_close(show->glass);
    }
    show->glass = glass;
    stage_resize(show->stage, columns, rows);
}

static void type(const Show *show, const char *keys) {
    Stage *stage = show->stage;
    decoder_feed(stage->decoder, (const uint8_t *)keys, strlen(keys), stage->now);
    decoder_feed(stage->decoder, NULL, 0, stage->now + 1);
    viewer_set_graphics(stage->viewer, show->graphics);
}

static Show show_open(World *world, Graphics graphics) {
    Show show = {.stage = stage_open(world, 81, 22), .graphics = graphics};
    fit_glass(&show, 81, 22);
    type(&show, ":set glyphs pixels\r");
    return show;
}

static void show_close(Show *show) {
    glass_close(show->glass);
    stage_close(show->stage);
}

static void play(Show *show, uint32_t frames) {
    Stage *stage = show->stage;
    Buffer bytes = {0};
    while (frames-- > 0) {
        stage->now += 1.0 / 30;
        viewer_advance(stage->viewer, stage->now, INFINITY);
        stage->frame = viewer_render(stage->viewer);
        stage->options.exact = stage->viewer->ui.pace.paused;
        buffer_truncate(&bytes, 0);
        encoder_encode(&stage->encoder, stage->frame, stage->options, &bytes);
        glass_feed(show->glass, bytes.bytes, bytes.length);
    }
    show->bytes = bytes.length;
    buffer_free(&bytes);
}

static Match match_of(const Show *show) {
    oracle_assert_shows(&show->glass->oracle, show->stage->frame);
    return glass_match(show->glass, show->stage->frame);
}

static World *small_world(uint32_t number, uint64_t seed) {
    static const char *const worlds[][2] = {{"garden", "size=480x320"},
                                            {"soup", "size=480x320"},
                                            {"slime", "size=128x80"},
                                            {"aquarium", ""}};
    World *world = make_world(worlds[number][0], seed, worlds[number][1]);
    step_world(world, 60);
    return world;
}

TEST(every_world_arrives_nearly_while_it_moves_and_exactly_once_paused) {
    for (uint32_t trial = 0; trial < 4 * COUNT_OF(terminals); trial++) {
        Show show = show_open(small_world(trial % 4, 1 + trial), terminals[trial / 4]);
        play(&show, 5);
        assert_between(match_of(&show).decibels, 30, INFINITY);
        type(&show, " ");
        play(&show, 1);
        const Match still = match_of(&show);
        if (show.graphics.protocol == PROTOCOL_KITTY)
            assert_int_equal(still.worst, 0);
        assert_between(still.decibels, 35, INFINITY);
        play(&show, 1);
        assert_true(show.bytes == 0 && show.stage->encoder.settled);
        show_close(&show);
    }
}

TEST(the_picture_is_that_of_a_png) {
    for (uint32_t number = 0; number < 4; number++) {
        Show show = show_open(small_world(number, 5), terminals[0]);
        type(&show, "Z +");
        play(&show, 1);
        Ui *ui = &show.stage->viewer->ui;
        const Image *image = &show.stage->frame->image;
        const Shot shot = shot_of_view(ui->world, &ui->theme, &ui->camera);
        Canvas canvas = {0};
        const Pixels png =
            shot_take(ui->world, &shot, &ui->wakes, (uint32_t)image->stride, &canvas);
        canvas_free(&canvas);
        assert_true(png.width == 81 * 4 && png.height == 22 * 8);
        uint32_t same = 0;
        for (ptrdiff_t pixel = 0; pixel < (ptrdiff_t)png.width * png.height; pixel++)
            same += memcmp(png.bytes + 3 * pixel, &image->pixels[pixel], 3) == 0;
        /* A notice and some names cover a little. */
        assert_between((double)same / png.width / png.height, 0.9, 1);
        free(png.bytes);
        show_close(&show);
    }
}

TEST(a_small_change_costs_little) {
    for (uint32_t index = 0; index < COUNT_OF(terminals); index++) {
        Show show = show_open(small_world(0, 7), terminals[index]);
        type(&show, "Z x");
        play(&show, 1);
        const size_t whole = show.bytes;
        type(&show, "l");
        play(&show, 1);
        assert_between((double)show.bytes, 1, (double)whole / (show.graphics.overlays ? 20 : 3));
        match_of(&show);
        show_close(&show);
    }
}

TEST(a_small_budget_is_kept_and_the_picture_still_arrives) {
    for (uint32_t index = 0; index < 2; index++) {
        Show show = show_open(small_world(3, 2), terminals[index]);
        type(&show, " ");
        show.stage->options.budget = 3000;
        uint32_t frames = 0;
        for (; frames < 60 && !show.stage->encoder.settled; frames++) {
            const size_t before = show.glass->pictures;
            play(&show, 1);
            assert_true(show.bytes < 3100 || show.glass->pictures - before <= 2);
        }
        assert_in_range(frames, 5, 59);
        assert_between(match_of(&show).decibels, 35, INFINITY);
        show_close(&show);
    }
}

TEST(text_that_comes_and_goes_between_the_turns_of_a_tile_leaves_no_hole) {
    for (uint32_t index = 0; index < COUNT_OF(terminals); index++) {
        Show show = show_open(small_world(2, 6), terminals[index]);
        type(&show, "Z ");
        play(&show, 1);
        type(&show, ":set \t");
        show.stage->options.budget = 1;
        play(&show, 9);
        type(&show, "\033");
        show.stage->options.budget = SIZE_MAX;
        play(&show, 1);
        assert_between(match_of(&show).decibels, 35, INFINITY);
        show_close(&show);
    }
}

TEST(no_key_or_size_leaves_pixels_where_they_do_not_belong) {
    static const char *const keys[] = {"?",
                                       "\033",
                                       "\033",
                                       "n",
                                       "x",
                                       "z",
                                       "Z",
                                       "+",
                                       "0",
                                       "l",
                                       ":",
                                       " ",
                                       "g",
                                       "\t",
                                       "f",
                                       ":set glyphs braille\r",
                                       ":set glyphs pixels\r",
                                       ":set glyphs pixels\r",
                                       ":set transparent on\r"};
    for (uint32_t trial = 0; trial < COUNT_OF(terminals); trial++) {
        Show show = show_open(small_world(trial % 2 ? 3 : 0, trial), terminals[trial]);
        Rng rng = {trial};
        uint32_t pictured = 0;
        for (uint32_t turn = 0; turn < 30; turn++) {
            if (rng_below(&rng, 6) == 0)
                fit_glass(&show, 1 + (int32_t)rng_below(&rng, 80),
                          1 + (int32_t)rng_below(&rng, 20));
            type(&show, keys[rng_below(&rng, COUNT_OF(keys))]);
            play(&show, 1);
            const bool has_image = !rect_empty(show.stage->frame->image.area);
            assert_between(glass_match(show.glass, show.stage->frame).decibels, 27, INFINITY);
            assert_true(has_image || glass_is_clear(show.glass));
            pictured += has_image;
        }
        assert_in_range(pictured, 3, 29);
        show_close(&show);
    }
}

TEST(the_farewell_clears_a_frame_that_was_cut_off_anywhere) {
    for (uint32_t index = 0; index < 2; index++) {
        Show show = show_open(small_world(0, 3), terminals[index]);
        play(&show, 1);
        assert_false(glass_is_clear(show.glass));
        Buffer frame = {0};
        Encoder *encoder = &show.stage->encoder;
        encoder_forget(encoder);
        encoder_encode(encoder, show.stage->frame, show.stage->options, &frame);
        const char *first = strstr(buffer_text(&frame), index == 0 ? "a=t" : "\033P");
        const size_t ending = (size_t)(strstr(first, "\033\\") - buffer_text(&frame));
        const size_t cuts[] = {ending - 9, ending, ending + 1, ending + 2, ending + 3, ending + 6};
        show.glass->forgiving = true;
        for (uint32_t cut = 0; cut < COUNT_OF(cuts); cut++) {
            glass_feed(show.glass, frame.bytes, cuts[cut]);
            const Sentence leaving = sentence_format("%s\033[2J", encoder_farewell(encoder));
            glass_feed(show.glass, leaving.text, strlen(leaving.text));
            assert_true(glass_is_clear(show.glass));
        }
        buffer_free(&frame);
        show_close(&show);
    }
}

TEST(the_ring_and_name_of_the_selection_are_where_it_is) {
    Show show = show_open(small_world(0, 4), terminals[0]);
    type(&show, "Z nz");
    play(&show, 2);
    const Ui *ui = &show.stage->viewer->ui;
    type(&show, "--");
    play(&show, 2);
    /* It is in the middle, and a dot is two pixels. */
    const Image *image = &show.stage->frame->image;
    const uint32_t *middle = image_cell(image, 40, 11) + 2;
    const int32_t radius = (int32_t)(2 * selection_ring_radius(ui));
    const uint32_t marker = pixel_from(ui->theme.colours[ROLE_MARKER]);
    for (ptrdiff_t way = -1; way <= 1; way += 2) {
        int32_t nearest = INT32_MAX;
        for (int32_t out = radius - 2; out <= radius + 1; out++)
            nearest = min_i32(nearest, rgb_distance(middle[way * out], marker));
        assert_in_range(nearest, 0, 3 * 128 * 128);
    }
    const Label name = world_name_of(ui->world, ui->selection.id);
    const int32_t row = 11 - 1 - radius / 8;
    assert_int_equal(oracle_cell(&show.glass->oracle, 40, row).glyph,
                     name.text[strlen(name.text) / 2]);
    show_close(&show);
}

TEST(every_instruction_set_shows_the_same_pixels) {
    Buffer first = {0};
    for (Isa isa = 0; isa < ISA_COUNT && isa_available(isa); isa++) {
        World *world = small_world(0, 9);
        world->engine.isa = isa;
        Show show = show_open(world, terminals[1]);
        show.stage->options.isa = isa;
        play(&show, 3);
        const size_t size = (size_t)show.glass->width * (size_t)show.glass->height * 4;
        buffer_add(&first, show.glass->sixel, first.length == 0 ? size : 0);
        assert_memory_equal(first.bytes, show.glass->sixel, size);
        show_close(&show);
    }
    buffer_free(&first);
}
