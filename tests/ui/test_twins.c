/* A fork and an experiment, as the viewer shows them. */
#include "support/stage.h"
#include "support/support.h"
#include "ui/viewer_state.h"

#include <string.h>

static const char *const worlds[][2] = {{"garden", "size=400x300 warm_up=100"},
                                        {"soup", "size=400x400 organisms=150"},
                                        {"slime", "size=160x120"},
                                        {"aquarium", ""}};

static Stage *forked(uint32_t row, int32_t columns, int32_t rows) {
    World *world = make_world(worlds[row][0], 5, worlds[row][1]);
    step_world(world, 60);
    /* A fish holds its drawn pose for a few ticks, which no copy of a world has. */
    Stage *stage = stage_open(copy_through_save(world), columns, rows);
    world_destroy(world);
    stage_type(stage, ":fork\r");
    return stage;
}

static bool pictures_match(const Stage *stage) {
    const Layout *layout = &stage->viewer->ui.layout;
    bool same = true;
    for (int32_t y = 0; y < layout->world.height; y++) {
        for (int32_t x = 0; x < layout->world.width; x++)
            same &= memcmp(screen_cell(stage->frame, layout->world.x + x, layout->world.y + y),
                           screen_cell(stage->frame, layout->other.x + x, layout->other.y + y),
                           sizeof(Cell)) == 0;
    }
    return same;
}

TEST(every_world_splits_with_one_camera_and_skips_in_step) {
    for (uint32_t row = 0; row < COUNT_OF(worlds); row++) {
        Stage *stage = forked(row, 80, 24);
        const char *text = stage_type(stage, "+l");
        assert_contains(text, "Original");
        assert_contains(text, ">Twin");
        assert_true(pictures_match(stage));
        stage_type(stage, row < 3 ? ":cataclysm\r:skip 2s\r" : ":feed\r:skip 2s\r");
        while (stage_world(stage)->tick < 180)
            stage_play(stage, 1);
        assert_contains(stage_type(stage, "\033"), "2 s after the fork");
        assert_int_equal(stage->session->fork.original->world->tick, 180);
        assert_int_equal(stage->session->fork.original->world->commands, 0);
        assert_false(pictures_match(stage));
        assert_contains(stage_type(stage, "g"), "What differs");
        assert_string_equal(sheet_cut_text(stage->viewer->sheet), "");
        stage_close(stage);
    }
}

TEST(a_fork_opens_on_whole_worlds_and_its_legend_explains_both) {
    World *world = make_meadow(5, "warm_up=100");
    Stage *stage = stage_open(world, 80, 24);
    const Camera *camera = &stage->viewer->ui.camera;
    stage_play(stage, 1);
    const float opening_zoom = camera->zoom;
    assert_true(opening_zoom > 1);
    assert_contains(stage_type(stage, ":fork\r:set predation_power 0\r"), "◀ hunters");
    assert_true(camera->zoom == 1);
    assert_lacks(stage_type(stage, ":fork\rj\r"), "◀ hunters");
    assert_true(camera->zoom == opening_zoom);
    stage_close(stage);
}

TEST(with_no_room_it_flips_and_a_change_turns_back_to_the_twin) {
    Stage *stage = forked(0, 50, 16);
    assert_contains(stage_type(stage, "l"), "/ shows the original");
    assert_contains(stage_type(stage, "/"), ">Original");
    assert_ptr_equal(stage->viewer->ui.world, stage->session->fork.original->world);
    assert_contains(stage_type(stage, "r"), ">Twin");
    assert_int_equal(stage->session->fork.original->world->commands, 0);
    assert_int_equal(stage_world(stage)->commands, 1);
    stage_close(stage);
}

static bool pixels_match(const Stage *stage) {
    const Layout *layout = &stage->viewer->ui.layout;
    const Image *image = &stage->viewer->screen.image;
    const CellSize cell = image->graphics.cell;
    bool same = true;
    for (ptrdiff_t y = 0; y < (ptrdiff_t)layout->world.height * cell.height; y++)
        same &= memcmp(image_cell(image, layout->world.x, layout->world.y) + y * image->stride,
                       image_cell(image, layout->other.x, layout->other.y) + y * image->stride,
                       sizeof(uint32_t) * (size_t)layout->world.width * (size_t)cell.width) == 0;
    return same;
}

TEST(in_pixels_each_half_of_the_image_is_its_own_world) {
    static const int32_t sizes[][2] = {{80, 24}, {50, 44}};
    for (uint32_t size = 0; size < COUNT_OF(sizes); size++) {
        Stage *stage = forked(0, sizes[size][0], sizes[size][1]);
        Viewer *viewer = stage->viewer;
        stage_type(stage, ":set glyphs pixels\r0");
        viewer_set_graphics(viewer, (Graphics){PROTOCOL_SIXEL, {7, 15}, true, 256});
        viewer_render(viewer);
        assert_true(viewer_shows_pixels(viewer) && !rect_empty(viewer->ui.layout.other));
        assert_true(pixels_match(stage));
        apply_command(stage_world(stage), "divide");
        viewer_input(viewer, &(Input){.type = INPUT_KEY, .name = {"0"}});
        viewer_render(viewer);
        assert_false(pixels_match(stage));
        stage_close(stage);
    }
}

TEST(the_selections_species_is_removed_from_the_twin_and_the_twin_can_be_kept) {
    Stage *stage = forked(0, 120, 30);
    assert_contains(stage_type(stage, ":remove\r"), "Select a creature");
    assert_contains(stage_type(stage, "/n:remove\r"), "Removed by your hand");
    const uint32_t left = world_creatures(stage_world(stage));
    assert_true(left < world_creatures(stage->session->fork.original->world));
    assert_contains(stage_type(stage, ":fork\r"), "Keep only the twin");
    assert_contains(stage_type(stage, "j\r"), "'stage' is kept");
    assert_string_equal(session_run_name(stage->session), "stage-twin");
    assert_int_equal(world_creatures(stage->viewer->ui.world), left);
    stage_close(stage);
}

TEST(random_keys_and_sizes_never_reach_the_original) {
    static const char *const keys[] = {
        "/", "/", "g", "n", "\t", "l",    "j",    "\r",        "c",          "c",
        "p", "x", " ", ".", "u",  "z",    "G",    "t",         "W",          "f",
        "r", "s", "B", "T", "<",  "\033", "\033", ":remove\r", ":skip 20\r", ":set zen on\r"};
    for (uint32_t seed = 0; seed < how_many(4, 40); seed++) {
        const uint32_t row = seed % COUNT_OF(worlds);
        Stage *stage = forked(row, 80, 24);
        Rng rng = {seed};
        for (uint32_t turn = 0; turn < how_many(40, 300); turn++) {
            if (rng_chance(&rng, 0.1f))
                stage_resize(stage, 1 + (int32_t)rng_below(&rng, 150),
                             1 + (int32_t)rng_below(&rng, 45));
            stage_type(stage, keys[rng_below(&rng, COUNT_OF(keys))]);
            stage_play(stage, 1);
        }
        World *original = stage->session->fork.original->world;
        World *unbroken = make_world(worlds[row][0], 5, worlds[row][1]);
        step_world(unbroken, (uint32_t)original->tick);
        assert_int_equal(world_hash(original), world_hash(unbroken));
        world_destroy(unbroken);
        stage_close(stage);
    }
}

TEST(an_experiment_of_ones_own_runs_from_the_menu_to_its_answer) {
    assert_true(folder_make(path_config("experiments").text, &(Error){0}));
    const char *file =
        "{\"question\":\"Does rain help?\",\"if_so\":\"Yes.\",\"if_not\":\"Odd.\","
        "\"start\":[\"size 400x300\",\"set warm_up 0\"],\"fork_at\":100,\"run_for\":500,"
        "\"twin\":[\"rain\"],\"measures\":[{\"stat\":\"population\","
        "\"expect\":\"higher\",\"by\":9000}]}";
    Buffer text = {0};
    buffer_add_text(&text, file);
    assert_true(file_replace(path_config("experiments/a.json").text, &text, NULL, &(Error){0}));
    buffer_free(&text);
    Stage *stage = stage_open(make_world("slime", 1, "size=160x120"), 80, 24);
    assert_contains(stage_type(stage, "4M"), "Can a wall split a species in two?");
    assert_contains(stage_type(stage, "jjjj\r"), "Growing a world to fork");
    stage_type(stage, "5");
    while (!session_experiment(stage->session)->answered)
        stage_play(stage, 1);
    assert_contains(stage_play(stage, 1), "The effect did not appear in this run. Odd.");
    assert_true(stage->viewer->ui.pace.paused);
    assert_true(stage->viewer->ui.pace.speed == 5);
    assert_int_equal(stage_world(stage)->tick, 600);
    stage_close(stage);
}
