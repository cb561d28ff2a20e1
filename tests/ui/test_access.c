/* Other scripts, screen readers, colour blindness and flashing. */
#include "support/flashing.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/store/settings/themes.h"
#include "ui/actions/table.h"
#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"

#include <stdlib.h>
#include <string.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"

/* Thai, an accent apart from its letter, Hangul in parts, and a wide letter with a mark. */
static const char *const marked_names[] = {"บุรีรัมย์", "Zoe\u0308", "\u1112\u1161\u11ab",
                                           "か\u3099き"};

TEST(marks_are_kept_at_the_prompt_on_the_picture_in_panes_and_on_pages) {
    Stage *stage = stage_open(make_world("aquarium", 1, "fish=1"), 160, 48);
    stage_type(stage, " n");
    for (uint32_t index = 0; index < COUNT_OF(marked_names); index++) {
        const char *name = marked_names[index];
        const Label typed = label_format(":name %s", name);
        assert_contains(stage_type(stage, typed.text), typed.text);
        assert_int_equal(oracle_caret(&stage->oracle).x, 1 + text_width(typed.text));
        stage_type(stage, "\r");
        /* The caption, which zen leaves alone on the screen, and the row of who's who. */
        assert_contains(stage_type(stage, "Z"), label_format("▸%s", name).text);
        assert_contains(stage_type(stage, "Z"), label_format("▸● %s", name).text);
        assert_contains(stage_type(stage, "i"), name);
        stage_type(stage, "i");
    }
    stage_close(stage);
}

TEST(a_change_of_marks_alone_is_sent_and_unsafe_ones_never_are) {
    Stage *stage = stage_open(make_world("aquarium", 1, "fish=1"), 80, 24);
    assert_contains(stage_type(stage, " :e"), ":e█");
    assert_contains(stage_type(stage, "\u0301"), ":e\u0301█");
    assert_contains(stage_type(stage, "\x7f"), ":e█");
    assert_contains(stage_type(stage, "\u202ea\u202c\u200db\ufe0f"), ":eab█");
    assert_contains(stage_type(stage, "\u0301\u0302\u0303\u0304\u0305\u0306c"),
                    "b\u0301\u0302\u0303\u0304c█");
    stage->options.wide_ambiguous = true;
    encoder_forget(&stage->encoder);
    assert_contains(stage_type(stage, "รี"), ":eabcรี");
    viewer_set_look(stage->viewer, (Look){COLOURS_TRUE, GLYPHS_ASCII});
    assert_contains(stage_type(stage, ""), ":eabc?#");
    stage_close(stage);
}

static uint32_t glyph_at_cursor(const Stage *stage) {
    const Caret cursor = oracle_caret(&stage->oracle);
    return oracle_cell(&stage->oracle, cursor.x, cursor.y).glyph;
}

TEST(the_cursor_is_on_the_chosen_row_of_every_page) {
    uint32_t lists = 0;
    Stage *stage = stage_open(make_garden(1, "size=800x500 warm_up=500"), 120, 40);
    stage_play(stage, 5);
    stage_type(stage, " n");
    for (const Action *action = actions; action < actions + action_count; action++) {
        if (action->page == NULL || !action_offered(action, stage_world(stage)->kind))
            continue;
        const char *screen = stage_type(stage, label_format(":%s\r" DOWN, action->name).text);
        const Caret cursor = oracle_caret(&stage->oracle);
        assert_true(rect_holds(stage->viewer->ui.layout.body, cursor.x, cursor.y));
        if (strstr(screen, "▸") != NULL) {
            assert_int_equal(glyph_at_cursor(stage), L'▸');
            lists++;
        }
        /* These name the chosen species in their last row. */
        if (strcmp(action->name, "muller") == 0 || strcmp(action->name, "traits") == 0)
            assert_int_equal(glyph_at_cursor(stage), L'●');
        stage->viewer->ui.page = NULL;
    }
    assert_true(lists >= 6);
    stage_close(stage);
}

TEST(the_cursor_goes_to_whatever_has_the_keys) {
    Stage *stage = stage_open(make_world("aquarium", 1, ""), 160, 48);
    const Ui *ui = &stage->viewer->ui;
    stage_play(stage, 3);
    assert_int_equal(oracle_caret(&stage->oracle).y, 47);

    stage_type(stage, "n");
    for (uint32_t frame = 0; frame < 20; frame++) {
        stage_play(stage, 1);
        const Caret cursor = oracle_caret(&stage->oracle);
        const Point dot = {2 * (float)(cursor.x - ui->layout.world.x) + 1,
                           4 * (float)(cursor.y - ui->layout.world.y) + 2};
        const Point under = camera_to_world(&ui->camera, dot);
        const Point fish = selection_individual(ui).place;
        assert_between(hypotf(under.x - fish.x, under.y - fish.y) * camera_scale(&ui->camera), 0,
                       3);
    }

    stage_type(stage, "F" RIGHT UP);
    assert_true(ui->crosshair.shown);
    assert_int_equal(oracle_caret(&stage->oracle).x, ui->layout.world.x + ui->crosshair.x);
    assert_int_equal(oracle_caret(&stage->oracle).y, ui->layout.world.y + ui->crosshair.y);

    stage_type(stage, "\033");
    stage_type(stage, "\t");
    const Caret first = oracle_caret(&stage->oracle);
    stage_type(stage, DOWN);
    stage_play(stage, 3);
    assert_int_equal(glyph_at_cursor(stage), L'▸');
    assert_int_equal(oracle_caret(&stage->oracle).y, first.y + 1);

    stage_type(stage, ":se");
    stage_play(stage, 3);
    assert_int_equal(glyph_at_cursor(stage), L'█');
    assert_int_equal(oracle_caret(&stage->oracle).y, 47);

    stage_type(stage, "\025catch\r" RIGHT);
    assert_int_equal(glyph_at_cursor(stage), L'▸');
    stage_close(stage);
}

TEST(the_cursor_costs_one_move_a_frame_and_nothing_at_rest) {
    Stage *stage = stage_open(make_world("aquarium", 1, ""), 160, 48);
    stage_type(stage, " n");
    Encoder encoders[2] = {0};
    Buffer bytes[2] = {0};
    Screen frames[2] = {*stage->frame, *stage->frame};
    frames[1].caret.placed = false;
    for (uint32_t side = 0; side < 2; side++) {
        const EncodeOptions options = {.exact = true, .budget = SIZE_MAX};
        encoder_encode(&encoders[side], &frames[side], options, &bytes[side]);
        const size_t length = bytes[side].length;
        encoder_encode(&encoders[side], &frames[side], options, &bytes[side]);
        assert_int_equal(bytes[side].length, length);
        encoder_free(&encoders[side]);
    }
    assert_between((double)(bytes[0].length - bytes[1].length), 6, 10);
    buffer_free(&bytes[0]);
    buffer_free(&bytes[1]);
    stage_close(stage);
}

/* Where orange meets blue, a few cells are a reddish blend of the two. */
#define BLENDS 0.001

/* The share of a picture's colours that are plainly red or plainly green. */
static double red_or_green_share(const Stage *stage, Rect area) {
    uint32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Cell cell = oracle_cell(&stage->oracle, x, y);
            const Rgb colours[] = {cell.back, cell.glyph == ' ' ? cell.back : cell.fore};
            for (const Rgb *colour = colours; colour < colours + 2; colour++) {
                const int32_t red = rgb_red(*colour);
                const int32_t green = rgb_green(*colour);
                const int32_t blue = rgb_blue(*colour);
                count += green > max_i32(red, blue) + 30 ||
                         (red > 2 * green + 20 && 4 * (green - blue) < red - blue);
            }
        }
    }
    return count / (2.0 * area.width * area.height);
}

TEST(the_colour_blind_aquarium_has_no_red_or_green) {
    static const char *const tanks[] = {"preset=reef", "background=river", "background=sunset"};
    for (uint32_t tank = 0; tank < COUNT_OF(tanks); tank++) {
        Stage *stage = stage_open(make_world("aquarium", 3, tanks[tank]), 160, 48);
        const Rect whole = stage->viewer->ui.layout.screen;
        stage->options.exact = true;
        stage_type(stage, " n");
        assert_between(red_or_green_share(stage, whole), 5 * BLENDS, 1);
        stage_type(stage, ":theme colour-blind\r");
        assert_between(red_or_green_share(stage, whole), 0, BLENDS);
        stage_type(stage, "c");
        assert_between(red_or_green_share(stage, whole), 0, BLENDS);
        stage_close(stage);
    }
}

TEST(a_theme_with_every_hue_leaves_the_aquarium_its_own_colours) {
    static const char *const names[] = {"abyss", "contrast", "daylight", "dusk", "ember"};
    for (uint32_t name = 0; name < COUNT_OF(names); name++) {
        Theme theme;
        assert_true(theme_load(names[name], &theme, &(Error){0}));
        assert_int_equal(theme_recolour(&theme, 0xd02030), 0xd02030);
    }
}

TEST(no_world_flashes_at_speed) {
    static const FlashTrial trials[] = {
        {"slime", "preset=lightning", 32, {COLOURS_TRUE, GLYPHS_BRAILLE}, false},
        {"slime", "preset=lightning", 32, {COLOURS_TRUE, GLYPHS_BRAILLE}, true},
        {"slime", "preset=lightning", 32, {COLOURS_NONE, GLYPHS_BLOCKS}, false},
        {"aquarium", "preset=shoal", 64, {COLOURS_256, GLYPHS_OCTANTS}, false}};
    for (const FlashTrial *trial = trials; trial < trials + how_many(2, COUNT_OF(trials));
         trial++) {
        const Flashing flashing = flashing_measure(trial, 100, 30, 3);
        assert_between(flashing.unguarded_share, 0.3, 1);
        assert_between(flashing.share, 0, 0.25);
        assert_between(flashing.pictures_a_second, 4, 20);
    }
}

TEST(a_calm_picture_loses_no_frames) {
    const FlashTrial trial = {
        "garden", "size=800x500 warm_up=500", 1, {COLOURS_TRUE, GLYPHS_OCTANTS}, false};
    assert_between(flashing_measure(&trial, 100, 30, 3).pictures_a_second, FLASH_FPS, FLASH_FPS);
}

TEST(a_picture_that_was_held_back_is_shown_once_the_world_is_paused) {
    Stage *stage = stage_open(make_world("slime", 1, "preset=lightning"), 100, 30);
    const Ui *ui = &stage->viewer->ui;
    stage_type(stage, ":speed 32\r");
    for (uint32_t frame = 0; frame < 100 && !ui->stale.picture; frame++)
        stage_play(stage, 1);
    stage_type(stage, " ");
    assert_true(ui->stale.picture);
    assert_true(viewer_next_change(stage->viewer) <= stage->now);
    stage_play(stage, 33);
    assert_false(ui->stale.picture);
    assert_int_equal(stage->viewer->steady.tick, ui->world->tick);
    stage_close(stage);
}
