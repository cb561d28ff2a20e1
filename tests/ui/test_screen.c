/* The viewer, by its keys and what libvterm then shows. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"
#include "ui/viewer_state.h"

#include <string.h>

static Stage *open_garden(int32_t columns, int32_t rows) {
    return stage_open(make_meadow(1, "size=800x500 warm_up=500"), columns, rows);
}

/* Cells of the picture with a colour whose contrast with deep water is within a range. */
static uint32_t count_lit(const Stage *stage, float least, float most) {
    const Screen *screen = stage->frame;
    const Rgb deep = stage->viewer->ui.theme.gradients[GRADIENT_FIELD].stops[0];
    uint32_t count = 0;
    for (const Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++) {
        const float contrast = max_f(rgb_contrast(cell->back, deep),
                                     cell->glyph == ' ' ? 1 : rgb_contrast(cell->fore, deep));
        count += !(cell->flags & CELL_TEXT) && contrast >= least && contrast < most;
    }
    return count;
}

TEST(the_first_screen_has_the_world_and_its_panes) {
    static const int32_t sizes[][2] = {{80, 24}, {160, 48}, {240, 67}, {70, 60}};
    for (uint32_t index = 0; index < COUNT_OF(sizes); index++) {
        Stage *stage = open_garden(sizes[index][0], sizes[index][1]);
        const char *text = stage_play(stage, 1);
        static const char *const parts[] = {"garden",  "seed 1",   "Population 90",
                                            "Species", "Controls", "? help"};
        for (uint32_t part = 0; part < COUNT_OF(parts); part++)
            assert_contains(text, parts[part]);
        assert_between(count_lit(stage, 4, 22), 20, INFINITY);
        assert_between(count_lit(stage, 1.2f, 3), 50, INFINITY);
        stage_close(stage);
    }
}

TEST(the_terminal_shows_what_the_encoder_believes_and_settles_to_exact) {
    Stage *stage = open_garden(120, 36);
    stage_type(stage, "z");
    for (uint32_t frame = 0; frame < 40; frame++) {
        stage_play(stage, 1);
        oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
        assert_between(decibels(screen_error(&stage->encoder.shown, stage->frame)), 38, 100);
    }
    stage->options.exact = true;
    stage_type(stage, "f ");
    oracle_assert_shows(&stage->oracle, stage->frame);
    stage_play(stage, 1);
    assert_int_equal(stage->frame_bytes, 0);
    stage_close(stage);
}

TEST(time_keys_pause_step_and_set_the_speed) {
    Stage *stage = open_garden(80, 24);
    assert_contains(stage_play(stage, 32), "tick");
    assert_int_equal(stage_world(stage)->tick, 60);
    assert_contains(stage_type(stage, " "), "paused");
    stage_play(stage, 8);
    assert_contains(stage_type(stage, ".."), "tick 62");
    assert_contains(stage_type(stage, "4"), "▶ 5×");
    stage_play(stage, 8);
    assert_int_equal(stage_world(stage)->tick, 62 + 75);
    stage_close(stage);
}

TEST(controls_adjust_explain_and_reset) {
    Stage *stage = open_garden(80, 24);
    const char *text = stage_type(stage, "\tjjll");
    assert_contains(text, "0.34");
    assert_contains(text, "How often new nutrient");
    stage_type(stage, "\177");
    assert_string_equal(buffer_text(&stage_world(stage)->log),
                        "0 set fertility 0.32\n0 set fertility 0.34\n0 set fertility 0.3\n");
    assert_contains(stage_type(stage, "\r0.9\r"), "Fertility: 0.90");
    stage_close(stage);
}

TEST(the_inspector_shows_a_whole_brain_at_80x24) {
    Stage *stage = open_garden(80, 24);
    stage_play(stage, 2);
    const char *text = stage_type(stage, "n");
    static const char *const parts[] = {"gen 0", "energy", "Senses", "Units",
                                        "Acts",  "▶turn",  "Genome"};
    for (uint32_t part = 0; part < COUNT_OF(parts); part++)
        assert_contains(text, parts[part]);
    assert_lacks(text, "smell");
    const uint64_t first = stage->viewer->ui.selection.id;
    stage_type(stage, "nnNN");
    assert_int_equal(stage->viewer->ui.selection.id, first);
    text = stage_type(stage, "w");
    assert_contains(
        text,
        label_format("%.1f", stage->viewer->ui.readout.inspection.network.weight[10][0]).text);
    assert_contains(text, "Into hidden unit");
    assert_lacks(stage_type(stage, "\033"), "Into hidden unit");
    stage_close(stage);
}

TEST(the_crosshair_does_what_a_mouse_would) {
    Stage *stage = open_garden(160, 48);
    Viewer *viewer = stage->viewer;
    stage_type(stage, " xHHK");
    const Point aim = crosshair_target(&viewer->ui);
    assert_contains(stage_type(stage, "++++++++++++"), "zoom 40.0×");
    assert_between(
        hypotf(crosshair_target(&viewer->ui).x - aim.x, crosshair_target(&viewer->ui).y - aim.y), 0,
        0.01);
    stage_type(stage, "\r");
    assert_int_equal(viewer->ui.selection.id, world_nearest(stage_world(stage), aim));
    assert_contains(stage_type(stage, "\r"), "follow");
    stage_play(stage, 40);
    assert_false(selection_gliding(&viewer->ui));
    assert_lacks(stage_type(stage, "0"), "follow  tick");

    const double before = stat_of(stage_world(stage), "nutrient_mean");
    stage_type(stage, "p\rLLL");
    assert_int_equal(stage_world(stage)->commands, 4);
    assert_true(stat_of(stage_world(stage), "nutrient_mean") > before);
    stage_close(stage);
}

TEST(a_cataclysm_takes_two_presses_in_a_row) {
    Stage *stage = open_garden(80, 24);
    assert_contains(stage_type(stage, "c"), "Press c again");
    stage_type(stage, "lc");
    stage_type(stage, "\033[200~cc\033[201~");
    assert_true(stat_of(stage_world(stage), "population") == 90);
    stage_type(stage, "lcc");
    assert_true(stat_of(stage_world(stage), "population") < 25);
    stage_close(stage);
}

TEST(the_command_line_completes_and_explains_mistakes) {
    Stage *stage = open_garden(100, 30);
    assert_contains(stage_type(stage, ":se\tpred\t"), ":set predation_power");
    assert_contains(stage_type(stage, "9\r"), "predation_power takes 0 to 1.2");
    assert_contains(stage_type(stage, ":\033[A\1770.8\r"), "Predation power: 0.80");
    assert_contains(stage_type(stage, ":rian\r"), "the nearest is 'rain'");
    assert_contains(stage_type(stage, ":preset classic\r"), "garden");
    assert_string_equal(stage_world(stage)->preset.text, "classic");
    assert_contains(stage_type(stage, ":set founders 7\r:reset 5\r"), "Population 7");
    assert_contains(stage_type(stage, ":load 世界"), "世界");
    oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
    stage_close(stage);
}

TEST(help_lists_every_action_and_tool) {
    Stage *stage = open_garden(240, 67);
    Buffer pages = {0};
    buffer_add_text(&pages, stage_type(stage, "??"));
    buffer_add_text(&pages, stage_type(stage, ":world aquarium\r??"));
    const char *text = buffer_text(&pages);
    HelpRow rows[MAX_HELP_ROWS];
    const uint32_t count = viewer_help_rows(catalogue.kinds[0], rows);
    assert_true(count > 30);
    for (uint32_t row = 0; row < count; row++) {
        const char *command = rows[row].command.text;
        if (strcmp(command, "events") != 0 && strcmp(command, "weights") != 0)
            assert_contains(text, rows[row].help);
    }
    buffer_free(&pages);
    stage_close(stage);
}

static uint64_t picture_hash(const Screen *screen) {
    Rng hash = {0};
    for (const Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++) {
        if (!(cell->flags & CELL_TEXT))
            hash = rng_fork(hash,
                            (uint64_t)cell->glyph << 48 ^ (uint64_t)cell->fore << 24 ^ cell->back);
    }
    return hash.state;
}

TEST(every_view_option_changes_the_picture_and_not_the_world) {
    Stage *stage = open_garden(120, 36);
    World *world = stage_world(stage);
    stage_type(stage, ":zoom 5\r");
    for (uint32_t row = 0; row < world->kind->view.count; row++) {
        stage_play(stage, 10);
        const uint64_t picture = picture_hash(stage->frame);
        const uint64_t hash = world_hash(world);
        const Param *param = &world->kind->view.rows[row];
        stage_type(stage, label_format("\177:set %s %g\r", param->name,
                                       param->initial == param->high ? param->low : param->high)
                              .text);
        assert_int_not_equal(picture_hash(stage->frame), picture);
        assert_int_equal(world_hash(world), hash);
        world->view.at[row] = param->initial;
    }
    stage_close(stage);
}
