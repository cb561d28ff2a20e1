/* The design page, by its keys alone, on the smallest usual screen. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"

#include <stdlib.h>

#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033[27u"

static Stage *paused_garden(uint64_t seed) {
    Stage *stage = stage_open(make_garden(seed, "size=400x300 warm_up=500"), 80, 24);
    step_world(stage_world(stage), 1);
    stage_type(stage, " ");
    return stage;
}

static const char *make_crusher(Stage *stage) {
    return stage_type(stage, "D" LEFT DOWN DOWN DOWN DOWN RIGHT RIGHT RIGHT RIGHT "rCrabby\r");
}

TEST(every_edit_can_be_undone) {
    Stage *stage = paused_garden(1);
    assert_contains(make_crusher(stage), "6 arms, claws");
    assert_contains(stage_type(stage, "aaaaaaa"), "at most 8 segments");
    assert_contains(stage_type(stage, "dddddddd"), "at least one segment");
    assert_contains(stage_type(stage, "uuuuuuuuuuuuu"), "6 arms, claws");
    const char *screen = stage_type(stage, "uuuuuu");
    assert_contains(screen, "chain");
    assert_lacks(screen, "Crabby");
    assert_contains(stage_type(stage, "u"), "Nothing more to undo");
    stage_close(stage);
}

TEST(the_animal_swims_while_the_world_is_paused) {
    Stage *stage = paused_garden(1);
    make_crusher(stage);
    size_t bytes = 0;
    for (uint32_t frame = 0; frame < 16; frame++) {
        stage_play(stage, 1);
        bytes += stage->frame_bytes;
    }
    assert_true(bytes > 1000);
    stage->now += 100;
    stage_play(stage, 2);
    assert_true(isinf(viewer_next_change(stage->viewer)));
    stage_close(stage);
}

TEST(a_design_is_tried_released_undone_and_sent_to_another_garden) {
    Stage *stage = paused_garden(2);
    const uint64_t hash = world_hash(stage_world(stage));
    make_crusher(stage);
    stage_type(stage, "t");
    assert_contains(stage_play(stage, 8), "starved");
    assert_string_equal(sheet_cut_text(stage->viewer->sheet), "");
    assert_int_equal(world_hash(stage_world(stage)), hash);
    assert_contains(stage_type(stage, "c"), "tm1-garden-Crabby-");
    const Sentence code = sentence_format("%s", buffer_text(&stage->viewer->ui.clipboard));
    assert_contains(stage_type(stage, ESCAPE "R"), "Released 20 of Crabby");
    assert_contains(stage_type(stage, "E"), "Crabby (designed)");
    stage_type(stage, "Eu");
    stage_play(stage, 2);
    assert_int_equal(world_hash(stage_world(stage)), hash);
    assert_lacks(stage_type(stage, "E"), "Crabby");
    stage_close(stage);

    stage = paused_garden(3);
    stage_type(stage, sentence_format(":release %s\r", code.text).text);
    assert_contains(stage_type(stage, "E"), "Crabby (designed)");
    stage_close(stage);
}

TEST(while_forked_a_design_is_for_the_twin_whichever_world_was_faced) {
    Stage *stage = paused_garden(1);
    const uint64_t before = world_creatures(stage_world(stage));
    assert_contains(stage_type(stage, ":fork\r/nD"), "This is a copy of");
    assert_contains(stage_type(stage, "R"), "in the twin");
    const ForkState fork = session_fork_state(stage->session);
    assert_int_equal(world_creatures(fork.worlds[FORK_ORIGINAL]), before);
    assert_int_equal(world_creatures(fork.worlds[FORK_TWIN]), before + 20);
    stage_close(stage);
}

TEST(a_brain_is_taken_from_a_living_creature_and_given_back) {
    Stage *stage = paused_garden(1);
    const World *world = stage_world(stage);
    const uint32_t first = world_traits(world).count;
    stage_type(stage, "nDb" DOWN DOWN DOWN DOWN DOWN DOWN);
    float *donor = genes_of(world, stage->viewer->ui.selection.index);
    assert_contains(stage_type(stage, RIGHT), "selection's");
    assert_contains(stage_type(stage, RIGHT), "grazer's");
    assert_contains(stage_type(stage, LEFT LEFT), "[x] turn towards food");
    stage_type(stage, RIGHT "R");
    float *released = genes_of(world, stage->viewer->ui.selection.index);
    assert_memory_not_equal(released, donor, first * sizeof(float));
    assert_memory_equal(released + first, donor + first,
                        (world->kind->genomes->gene_count(world) - first) * sizeof(float));
    free(released);
    free(donor);
    stage_close(stage);
}

TEST(the_chosen_row_shows_on_any_screen) {
    Stage *stage = paused_garden(1);
    make_crusher(stage);
    stage_type(stage, "t");
    static const int32_t sizes[][2] = {{40, 12}, {60, 16}, {200, 60}};
    for (uint32_t row = 0; row < COUNT_OF(sizes); row++) {
        stage_resize(stage, sizes[row][0], sizes[row][1]);
        assert_contains(stage_play(stage, 2), "Centre");
    }
    stage_close(stage);
}

TEST(a_draft_outlasts_the_viewer) {
    Stage *stage = paused_garden(1);
    make_crusher(stage);
    stage_close(stage);
    stage = paused_garden(2);
    const char *screen = stage_type(stage, "D");
    assert_contains(screen, "Crabby");
    assert_contains(screen, "6 arms, claws");
    stage_close(stage);
}

TEST(it_opens_on_the_selected_creature_or_a_zoo_entry_but_not_in_the_meadow) {
    Stage *stage = paused_garden(1);
    assert_contains(stage_type(stage, "n:keep Ada\rD"), "This is a copy of");
    assert_contains(stage_type(stage, "YD"), "This is a copy of Ada");
    stage_close(stage);
    stage = stage_open(make_meadow(1, "size=400x300 warm_up=0"), 80, 24);
    assert_contains(stage_type(stage, "D"), "no segments to design");
    stage_close(stage);
}
