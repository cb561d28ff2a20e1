/* Skipping ahead, seeing the past again, and undoing in place, by the viewer's keys. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"

#include <stdlib.h>

static World *small_garden(uint64_t seed) {
    return make_garden(seed, "size=240x160 founders=15 population_cap=30 warm_up=0");
}

/* It is paused. */
static Stage *open_paused(World *world) {
    Stage *stage = stage_open(world, 100, 24);
    stage_type(stage, " ");
    return stage;
}

static uint64_t hash_of(const Stage *stage) {
    return world_hash(stage_world(stage));
}

static const Pace *pace_of(const Stage *stage) {
    return &stage->viewer->ui.pace;
}

/* With no frames, and a tick or so at a time. */
static void advance(Stage *stage) {
    stage->now += 1.0 / 64;
    viewer_advance(stage->viewer, stage->now, 1e-9);
}

static const char *arrive(Stage *stage) {
    while (session_replaying(stage->session))
        advance(stage);
    return stage_type(stage, "");
}

TEST(a_skip_ends_on_its_very_tick_and_gives_the_pace_back) {
    World *straight = small_garden(2);
    step_world(straight, 660);
    Stage *stage = stage_open(small_garden(2), 100, 24);
    assert_contains(stage_type(stage, "4:skip 11s\r"), "Skipping 11 s");
    stage_play(stage, 1);
    assert_int_equal(hash_of(stage), world_hash(straight));
    assert_true(pace_of(stage)->speed == 5 && !pace_of(stage)->paused);
    world_destroy(straight);

    stage_type(stage, "\033 :skip 1 h 30 min\r");
    for (uint32_t slice = 0; slice < 120; slice++)
        advance(stage);
    assert_contains(stage_type(stage, "\033"), "stopped after 2 s");
    stage_play(stage, 2);
    assert_int_equal(stage_world(stage)->tick, 780);
    assert_true(pace_of(stage)->speed == 5 && pace_of(stage)->paused);
    assert_contains(stage_type(stage, ":skip soon\r"), "a tick is a whole number");
    stage_close(stage);
}

TEST(a_skip_halts_where_the_script_ends) {
    scratch_write("s", "world soup\nseed 4\nsize 320x320\nset organisms 20\nat 1s: stop\n");
    assert_int_equal(shell("$TERMARIUM run --new --name a --script s --ticks 5")->status, 0);
    Stage *stage = stage_open(small_garden(1), 100, 24);
    stage_type(stage, ":open a\r:skip 1h\r");
    assert_contains(stage_play(stage, 2), "the script ends here");
    assert_true(stage_world(stage)->tick == 60 && pace_of(stage)->paused);
    assert_true(pace_of(stage)->speed == 1);
    stage_close(stage);
}

/* Runs to tick 700 with commands on the way and at the end, noting each tick's first hash. */
static void make_history(Stage *stage, uint64_t *hashes) {
    World *world = stage_world(stage);
    while (world->tick < 700) {
        step_world(world, 1);
        hashes[world->tick] = world->tick % 50 == 0 ? world_hash(world) : 0;
        if (world->tick % 175 == 0)
            apply_command(world, "spawn");
    }
}

TEST(the_last_seconds_play_as_they_were_and_lead_back_to_the_present) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Stage *stage = open_paused(small_garden(seed));
        uint64_t hashes[701] = {0};
        make_history(stage, hashes);
        const uint64_t present = hash_of(stage);
        const Label run = stage->session->autosave.run.name;
        stage_type(stage, "<");
        assert_contains(arrive(stage), "Replay, 10 s ago");
        uint32_t compared = 0;
        for (uint64_t last = 0; stage->session->visiting && stage->now < 60; advance(stage)) {
            const uint64_t tick = stage_world(stage)->tick;
            if (tick != last && hashes[tick] != 0) {
                assert_int_equal(hash_of(stage), hashes[tick]);
                compared++;
            }
            last = tick;
        }
        assert_int_equal(compared, 13);
        assert_contains(stage_play(stage, 2), "Back in the present");
        assert_int_equal(hash_of(stage), present);
        assert_string_equal(session_run_name(stage->session), run.text);
        stage_close(stage);
    }
}

TEST(a_rerun_can_be_paused_stepped_left_or_changed) {
    Stage *stage = open_paused(small_garden(4));
    assert_contains(stage_type(stage, "<"), "nothing to see again");
    uint64_t hashes[701] = {0};
    make_history(stage, hashes);
    const uint64_t present = hash_of(stage);
    stage_type(stage, "4:replay 1s\r");
    arrive(stage);
    assert_true(pace_of(stage)->speed == 1);
    stage_type(stage, " ..........");
    assert_int_equal(hash_of(stage), hashes[650]);
    stage_type(stage, "<");
    arrive(stage);
    assert_int_equal(hash_of(stage), hashes[50]);
    stage_type(stage, "<");
    assert_true(stage_world(stage)->tick == 0 && !pace_of(stage)->paused);
    stage_type(stage, "\033");
    assert_int_equal(hash_of(stage), present);
    assert_true(pace_of(stage)->speed == 5 && !run_exists("stage.2"));

    stage_type(stage, "<");
    arrive(stage);
    stage_type(stage, "r");
    assert_contains(stage_play(stage, 1), "as 'stage.2'; 'stage' is kept");
    stage_type(stage, ":open stage\r");
    assert_int_equal(hash_of(stage), present);
    stage_close(stage);
}

TEST(a_rewind_takes_times_and_shows_the_past_before_its_proof_is_done) {
    Stage *stage = open_paused(small_garden(5));
    uint64_t hashes[701] = {0};
    make_history(stage, hashes);
    const uint64_t present = hash_of(stage);
    stage_type(stage, ":rewind 0.1k\r");
    assert_contains(arrive(stage), "The past, 10 s ago");
    assert_int_equal(hash_of(stage), hashes[100]);
    assert_between((double)stage->session->replay.world->tick, 100, 101);
    static const struct {
        const char *keys;
        uint64_t tick;
    } moves[] = {{":rewind 10s\r", 600}, {":rewind -5 s\r", 300}, {":skip 150\r", 450}};
    for (uint32_t move = 0; move < COUNT_OF(moves); move++) {
        stage_type(stage, moves[move].keys);
        arrive(stage);
        assert_int_equal(hash_of(stage), hashes[moves[move].tick]);
    }
    stage_type(stage, ">");
    assert_int_equal(hash_of(stage), present);
    assert_contains(stage_type(stage, ":rewind 2h\r"), ":skip runs ahead");
    assert_false(run_exists("stage.2"));
    stage_close(stage);
}

TEST(a_past_that_fails_its_proof_gives_way_to_the_present) {
    Stage *stage = open_paused(small_garden(6));
    step_world(stage_world(stage), 50);
    stage_world(stage)->params.at[0] = 0.05;
    step_world(stage_world(stage), 50);
    const uint64_t present = hash_of(stage);
    stage_type(stage, ":rewind 70\r");
    assert_contains(arrive(stage), "The past");
    assert_contains(stage_play(stage, 1), "does not match the checkpoint");
    assert_int_equal(hash_of(stage), present);
    stage_close(stage);
}

TEST(ticks_alone_bring_checkpoints_and_one_comes_before_the_end) {
    World *world = make_world("soup", 1, "size=320x320 organisms=2 food_rate=0");
    Session *session = session_create(catalogue, world->engine, param_defaults(keeping_table));
    session_start(session, world, "a");
    autosave_expect_end(&session->autosave, world, 40000);
    while (world->tick < 40000) {
        step_world(world, 100);
        session_update(session, 0);
        for (double deadline = 0; session->autosave.writing; patience(&deadline, "the save"))
            session_update(session, 0);
    }
    session_destroy(session);
    uint32_t count = 0;
    Checkpoint *kept = checkpoints_list("a", &count);
    assert_int_equal(count, 3);
    assert_between((double)kept[1].moment.tick, 30000, 31000);
    assert_int_equal(kept[2].moment.tick, 38200);
    free(kept);
}

TEST(undo_takes_back_a_control_and_a_slide_at_once) {
    Stage *stage = open_paused(small_garden(7));
    const Recipe before = world_recipe(stage_world(stage));
    stage_type(stage, ":set fertility 0.31\r");
    stage->now += 5;
    stage_play(stage, 1);
    stage_type(stage, ":set fertility 0.4\r:set fertility 0.5\ra:set pheromones on\r ");
    stage_play(stage, 4);
    const uint64_t tick = stage_world(stage)->tick;
    stage_type(stage, " u");
    assert_contains(stage_type(stage, "u"), "Undid the change of show senses");
    assert_contains(stage_type(stage, "u"), "fertility: it is 0.31 again");
    stage_type(stage, "u");
    assert_contains(stage_type(stage, "u"), "Nothing to undo");
    assert_memory_equal(stage_world(stage)->params.at, before.params.at, sizeof before.params.at);
    assert_memory_equal(stage_world(stage)->view.at, before.view.at, sizeof before.view.at);
    assert_true(stage_world(stage)->tick == tick && !run_exists("stage.2"));
    stage_close(stage);
}

TEST(undo_goes_on_through_a_cataclysm_under_the_same_name) {
    Stage *stage = open_paused(small_garden(8));
    const Values before = stage_world(stage)->params;
    stage_type(stage, ":rename Eden\r:set fertility 0.31\r.");
    const uint64_t whole = hash_of(stage);
    stage_type(stage, "cc:set fertility 0.9\r..u");
    assert_contains(stage_type(stage, "u"), "as 'Eden'; 'Eden.2' is kept");
    assert_int_equal(hash_of(stage), whole);
    stage_type(stage, ":rewind 0\r");
    assert_contains(stage_type(stage, "u"), "Go back to the present");
    stage_type(stage, ">u");
    assert_memory_equal(stage_world(stage)->params.at, before.at, sizeof before.at);
    stage_type(stage, ":open Eden.2\r");
    assert_int_equal(stage_world(stage)->tick, 3);
    stage_close(stage);
}

TEST(undo_in_a_changed_past_leaves_the_name_with_the_future) {
    Stage *stage = open_paused(small_garden(9));
    stage_type(stage, "..:save\r....");
    const uint64_t present = hash_of(stage);
    stage_type(stage, ":rewind 2\rcc");
    stage_play(stage, 1);
    assert_contains(stage_type(stage, "u"), "Undid the cataclysm");
    stage_type(stage, ":open stage\r");
    assert_int_equal(hash_of(stage), present);
    stage_close(stage);
}

TEST(a_parameter_that_counts_ticks_takes_times) {
    Stage *stage = open_paused(small_garden(1));
    assert_contains(stage_type(stage, ":set lifespan 1m\r"), "Lifespan: 3,600");
    assert_contains(stage_type(stage, ":set lifespan 2e3\r"), "Lifespan: 2,000");
    assert_contains(stage_type(stage, ":set lifespan 1h\r"), "the nearest is 50000");
    assert_contains(stage_type(stage, ":set population_cap 1m\r"), "not '1m'");
    stage_close(stage);
}

TEST(no_wandering_in_time_loses_the_future) {
    static const char *const keys[] = {"<", "<",   ">",  "\033",          " ",           ".",
                                       "u", "r",   "cc", ":rewind -1s\r", ":skip 40\r",  "bh\r",
                                       "a", "b\r", "4",  ":replay 20\r",  ":rewind 50\r"};
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Stage *stage = open_paused(small_garden(seed));
        const Label run = stage->session->autosave.run.name;
        step_world(stage_world(stage), 150);
        const uint64_t future = hash_of(stage);
        Rng rng = {seed};
        for (uint32_t press = 0; press < 40; press++) {
            assert_lacks(stage_type(stage, keys[rng_below(&rng, COUNT_OF(keys))]), "not match");
            for (uint32_t slices = rng_below(&rng, 120); slices > 0; slices--)
                advance(stage);
        }
        Error error;
        assert_true(session_flush(stage->session, &error));
        assert_true(session_open(stage->session, run.text, &error));
        assert_true(session_rewind(stage->session, (Moment){150, 0}, &error));
        assert_true(session_advance_replay(stage->session, INFINITY, &error));
        assert_int_equal(hash_of(stage), future);
        stage_close(stage);
    }
}
