/* What every world must stand up to. */
#include "support/extremes.h"
#include "support/stage.h"
#include "support/support.h"

#include "cli/cli.h"

static World *small_world(const WorldKind *kind) {
    Recipe recipe = recipe_default(kind, 17);
    recipe_scale(&recipe, 0.1);
    return world_create(&recipe, engine_best());
}

TEST(every_parameter_starts_at_each_end_of_its_range) {
    for (uint32_t index = 0; index < catalogue.count; index++)
        assert_in_range(check_extremes(catalogue.kinds[index], 3, 5e6), 0, 2);
}

static uint64_t picture_of(Stage *stage) {
    Rng hash = {0};
    const Screen *screen = stage->frame;
    for (const Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++)
        hash =
            rng_fork(hash, cell->flags & CELL_TEXT ? 0 : cell->glyph ^ (uint64_t)cell->fore << 24);
    return hash.state;
}

TEST(a_world_six_centuries_old_still_moves_and_saves) {
    for (uint32_t index = 0; index < catalogue.count; index++) {
        World *world = small_world(catalogue.kinds[index]);
        world->tick = UINT64_C(1) << 40;
        Stage *stage = stage_open(world, 120, 36);
        stage_play(stage, 60);
        const uint64_t before = picture_of(stage);
        assert_contains(stage_play(stage, 8), "tick 1,099,511,627,");
        assert_int_not_equal(picture_of(stage), before);
        check_sound(world, "a late tick");
        stage_close(stage);
    }
}

TEST(any_keys_at_any_size_leave_no_wrong_cell) {
    static const char keys[] =
        " .123hjklHJKL+-0nNfzxpadsrcwvVBDFWuy?:\t\t\r\r\r\033\033\177tmgeoiY";
    for (uint32_t index = 0; index < catalogue.count; index++) {
        Stage *stage = stage_open(small_world(catalogue.kinds[index]), 80, 24);
        Rng rng = {index};
        for (uint32_t round = 0; round < 100; round++) {
            const uint32_t limit = round % 3 == 0 ? 12 : round % 50 == 1 ? 150 : 50;
            stage_resize(stage, 1 + (int32_t)rng_below(&rng, limit * 10 / 3),
                         1 + (int32_t)rng_below(&rng, limit));
            for (uint32_t press = 0; press < 4; press++)
                stage_type(stage, (const char[]){keys[rng_below(&rng, sizeof keys - 1)], '\0'});
            stage_play(stage, 1);
            oracle_assert_shows(&stage->oracle, &stage->encoder.shown);
        }
        stage_close(stage);
    }
}

TEST(the_menu_starts_a_preset_and_comes_back_to_the_run_that_was_left) {
    Stage *stage = stage_open(small_world(catalogue.kinds[0]), 80, 24);
    assert_contains(stage_play(stage, 10), "M worlds");
    const uint64_t hash = world_hash(stage_world(stage));
    assert_contains(stage_type(stage, "M"), "Good places to start");
    assert_contains(stage_type(stage, "\033[F\r\033[F\r"), "aquarium · wild");
    assert_true(stage_world(stage)->tick == 0);
    stage_type(stage, "Mj\r");
    assert_int_equal(world_hash(stage_world(stage)), hash);
    assert_contains(stage_type(stage, ":world slime maz\t\r"), "slime · maze");
    stage_close(stage);
}

TEST(undo_asks_before_leaving_later_changes_behind) {
    Stage *stage = stage_open(small_world(catalogue.kinds[0]), 80, 24);
    viewer_set_look(stage->viewer, (Look){COLOURS_TRUE, GLYPHS_ASCII});
    stage_type(stage, ":world slime\r:coax 5 5\r:crumb 99 99 Ōme\r");
    assert_contains(stage_type(stage, ":remove 99 99\r"), "Ome is removed");
    stage_type(stage, "u");
    assert_true(stat_of(stage_world(stage), "crumbs") == 4);
    assert_contains(stage_type(stage, "uu"), "Undo the change of world?");
    assert_true(stat_of(stage_world(stage), "crumbs") == 3);
    stage_type(stage, "u");
    assert_string_equal(stage_world(stage)->kind->name, "garden");
    stage_close(stage);
}
