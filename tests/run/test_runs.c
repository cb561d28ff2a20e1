/* Kept runs, by the viewer's keys on made-up time. */
#include "support/stage.h"
#include "support/support.h"

#include "ui/viewer_state.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static Stage *open_small(void) {
    return stage_open(make_garden(1, "size=400x300 founders=40 warm_up=500"), 100, 30);
}

static uint64_t saved_hash(const char *run) {
    Error error;
    World *world = save_read(run_save_path(run).text, catalogue, engine_best(), &error);
    if (world == NULL)
        fail_msg("%s", error.message);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static void await_writer(Stage *stage) {
    for (double deadline = 0; stage->session->autosave.writing; patience(&deadline, "the save"))
        session_update(stage->session, stage->now);
}

TEST(it_saves_each_thirty_seconds_and_only_after_a_change) {
    Stage *stage = open_small();
    await_writer(stage);
    stage_play(stage, 8);
    stage_type(stage, " ");
    stage->now = 29;
    stage_play(stage, 1);
    assert_false(stage->session->autosave.writing);
    assert_between(session_next_work(stage->session, stage->now), 30, 30.1);
    stage->now = 30.1;
    stage_play(stage, 1);
    await_writer(stage);
    assert_int_equal(saved_hash("stage"), world_hash(stage_world(stage)));

    const double written = file_modified(run_save_path("stage").text);
    stage->now = 500;
    stage_play(stage, 2);
    assert_true(isinf(session_next_work(stage->session, stage->now)));
    stage_type(stage, "+nq");
    assert_true(stage->viewer->ui.wants.quit);
    assert_true(file_modified(run_save_path("stage").text) == written);
    stage_close(stage);
}

TEST(undo_brings_back_the_very_world_and_keeps_the_one_it_leaves) {
    static const char *const regrets[] = {"cc", "RR", ":preset harsh\r", ":preset classic\r",
                                          ":world garden\r"};
    Stage *stage = open_small();
    uint32_t set_aside = 1;
    for (uint32_t index = 0; index < COUNT_OF(regrets); index++) {
        stage_play(stage, 5);
        const uint64_t before = world_hash(stage_world(stage));
        stage_type(stage, regrets[index]);
        stage_play(stage, 5);
        const uint64_t after = world_hash(stage_world(stage));
        const bool same_run = strcmp(session_run_name(stage->session), "stage") == 0;
        const Label left =
            same_run ? label_format("stage.%u", ++set_aside) : stage->session->autosave.run.name;
        assert_contains(stage_type(stage, "u"), "Undid");
        assert_int_equal(world_hash(stage_world(stage)), before);
        assert_string_equal(session_run_name(stage->session), "stage");
        stage_play(stage, 5);
        stage_type(stage, ":save\r");
        assert_int_equal(saved_hash(left.text), after);
    }
    assert_contains(stage_type(stage, "u"), "Nothing to undo");
    stage_close(stage);
}

static const char *finish_replay(Stage *stage) {
    while (session_replaying(stage->session))
        stage_play(stage, 1);
    return stage_play(stage, 1);
}

/* Checkpoints at ticks 0 and 600, with commands between. Returns the hash at tick 400. */
static uint64_t make_history(Stage *stage) {
    World *world = stage_world(stage);
    stage_type(stage, " ");
    step_world(world, 200);
    stage_type(stage, "r:set fertility 0.77\r:paint 17.3 250\r");
    step_world(world, 200);
    const uint64_t hash = world_hash(world);
    stage_type(stage, "s");
    step_world(world, 200);
    stage_type(stage, ":save\r");
    return hash;
}

TEST(the_timeline_replays_to_any_tick_and_going_on_starts_a_run) {
    Stage *stage = open_small();
    const uint64_t past = make_history(stage);
    const uint64_t present = world_hash(stage_world(stage));
    assert_contains(stage_type(stage, "bhhh"), "Enter goes to 7 s (tick 420), by replay");
    assert_contains(stage_type(stage, "\r"), "Replaying");
    assert_contains(stage_type(stage, "\033"), "cancelled");
    assert_int_equal(world_hash(stage_world(stage)), present);

    stage_type(stage, ":rewind 400\r");
    assert_contains(finish_replay(stage), "The past");
    assert_int_equal(world_hash(stage_world(stage)), past);
    stage_type(stage, "b\r");
    assert_int_equal(world_hash(stage_world(stage)), present);
    assert_false(run_exists("stage.2"));

    stage_type(stage, ":rewind 400\r");
    finish_replay(stage);
    stage_type(stage, " ");
    assert_contains(stage_play(stage, 3), "as 'stage.2'; 'stage' is kept");
    stage_type(stage, " :rewind 100\r");
    assert_contains(finish_replay(stage), "tick 100");
    assert_int_equal(saved_hash("stage"), present);
    assert_contains(stage_type(stage, ":rewind 9,999\r"), "checkpoints span ticks 0 to");
    stage_close(stage);
}

TEST(undo_keeps_what_was_changed_in_the_past) {
    Stage *stage = open_small();
    make_history(stage);
    stage_type(stage, ":rewind 100\r");
    finish_replay(stage);
    stage_type(stage, ":set fertility 0.9\r");
    assert_true(session_next_work(stage->session, stage->now) <= stage->now);
    const uint64_t changed = world_hash(stage_world(stage));
    stage_type(stage, "ccu");
    finish_replay(stage);
    assert_int_equal(world_hash(stage_world(stage)), changed);
    stage_close(stage);
}

TEST(undo_refuses_a_stranger_that_has_taken_the_name) {
    Stage *stage = open_small();
    stage_type(stage, " ..RR");
    const uint64_t current = world_hash(stage_world(stage));
    assert_int_equal(shell("$TERMARIUM saves remove stage && $TERMARIUM run --name stage --seed 55 "
                           "--size 200x200 --ticks 9")
                         ->status,
                     0);
    stage_type(stage, " u");
    assert_contains(finish_replay(stage), "no longer the run it was");
    assert_int_equal(world_hash(stage_world(stage)), current);
    stage_close(stage);
}

TEST(a_replay_that_goes_astray_is_refused) {
    Stage *stage = open_small();
    /* Changed behind the log's back. */
    step_world(stage_world(stage), 50);
    stage_world(stage)->params.at[0] = 0.05;
    make_history(stage);
    stage_type(stage, ":rewind 400\r");
    assert_contains(finish_replay(stage), "does not match the checkpoint");
    assert_int_equal(stage_world(stage)->tick, 650);
    stage_close(stage);
}

TEST(checkpoints_thin_with_age_but_the_last_living_one_stays) {
    scratch_write("config/termarium/config.json", "{\"keeping\":{\"disk_budget\":0.15}}");
    Stage *stage = stage_open(
        make_garden(1, "preset=classic size=160x160 founders=10 warm_up=0 reseed=off"), 80, 24);
    World *world = stage_world(stage);
    Error error;
    for (uint32_t round = 0; round < 60; round++) {
        step_world(world, 2);
        assert_true(session_flush(stage->session, &error));
    }
    uint32_t count = 0;
    Checkpoint *kept = checkpoints_list("stage", &count);
    assert_between(count, 5, 30);
    assert_between((double)folder_bytes(run_folder("stage").text), 100000, 150000);
    assert_int_equal(kept[0].moment.tick, 0);
    assert_true(kept[1].moment.tick >
                4 * (kept[count - 1].moment.tick - kept[count - 2].moment.tick));
    free(kept);

    while (world->kind->population(world) > 0)
        apply_command(world, "cataclysm");
    assert_contains(stage_play(stage, 2), "Everything has died");
    assert_true(stage->viewer->ui.pace.paused);
    for (uint32_t round = 0; round < 200; round++) {
        step_world(world, 20);
        assert_true(session_flush(stage->session, &error));
    }
    assert_true(file_exists(checkpoint_path("stage", (Moment){120, 0}).text));
    stage_close(stage);
}

static void limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_keeps_the_old_save_warns_and_guards_the_exits) {
    Stage *stage = open_small();
    await_writer(stage);
    const uint64_t old = saved_hash("stage");
    stage_play(stage, 1);
    limit_file_size(4000);
    stage->now = 40;
    stage_play(stage, 2);
    await_writer(stage);
    stage->now = 60;
    const uint64_t tick = stage_world(stage)->tick;
    const bool warned = strstr(stage_play(stage, 8), "NOT SAVING: File too large") != NULL;
    const bool went_on = stage_world(stage)->tick > tick;
    const bool refused =
        strstr(stage_type(stage, "q"), "NOT saved") != NULL && !stage->viewer->ui.wants.quit;
    const bool stayed =
        strstr(stage_type(stage, "lRR"), "NOT saved") != NULL && stage_world(stage)->tick > tick;
    stage_type(stage, "lqq");
    limit_file_size(RLIM_INFINITY);
    assert_true(warned && went_on && refused && stayed && stage->viewer->ui.wants.quit);
    assert_int_equal(saved_hash("stage"), old);
    assert_string_equal(shell("ls state/termarium/runs/stage | grep -c tmp")->out, "0\n");
    assert_lacks(stage_type(stage, ":save\r"), "NOT SAVING");
    stage_close(stage);
}

TEST(with_nowhere_to_save_it_runs_and_saves_once_it_can) {
    scratch_write("state", "a file where the folder should be");
    Stage *stage = open_small();
    assert_contains(stage_play(stage, 8), "NOT SAVING: Not a directory");
    stage_type(stage, label_format(" :save %s\rq", scratch("copy").text).text);
    assert_true(stage->viewer->ui.wants.quit);
    shell("rm state");
    stage_play(stage, 1);
    stage->now = 100;
    stage_play(stage, 1);
    await_writer(stage);
    assert_int_equal(saved_hash("stage"), world_hash(stage_world(stage)));
    stage_close(stage);
}

TEST(the_picker_opens_renames_and_removes) {
    Stage *stage = open_small();
    const uint64_t first = world_hash(stage_world(stage));
    stage_type(stage, ":reset 77\r:save\r");
    assert_contains(stage_type(stage, "o"), "this one");
    assert_contains(stage_type(stage, "dd"), "is the run that is open");
    assert_contains(stage_type(stage, "jr古い \"one\"\r"), "▸古い \"one\"");
    assert_contains(stage_type(stage, "r../x\r"), "cannot name a run");
    assert_contains(stage_type(stage, "d"), "Press d again");
    stage_type(stage, "d");
    assert_false(run_exists("古い \"one\""));
    assert_contains(stage_type(stage, "u"), "Undid removing");
    stage_type(stage, "j\r");
    assert_int_equal(world_hash(stage_world(stage)), first);
    stage_type(stage, "ojdd");
    stage_close(stage);
    assert_string_equal(shell("ls state/termarium/runs")->out, "古い \"one\"\n");
    assert_int_equal(shell("$TERMARIUM saves restore garden-77")->status, 0);
}

TEST(the_config_binds_keys_and_settings_become_a_preset) {
    static const char config[] =
        "{\"theme\":\"dusk\",\"keys\":{\"F5\":\":set fertility 0.9\",\"Space\":\"\"}} // mine";
    const FilePath path = scratch_write("config/termarium/config.json", config);
    Stage *stage = open_small();
    assert_string_equal(stage->viewer->ui.theme.name, "dusk");
    assert_contains(stage_type(stage, " \033[15~"), "Fertility: 0.90");
    assert_false(stage->viewer->ui.pace.paused);
    assert_contains(stage_type(stage, ":savepreset mine\r"), "are now the preset");
    assert_contains(stage_type(stage, ":savepreset mine\r"), "do this again");
    assert_contains(stage_type(stage, ":savepreset mine\r"), "are now the preset");
    World *copy = make_garden(1, "preset=mine");
    assert_memory_equal(copy->params.at, stage_world(stage)->params.at, sizeof copy->params.at);
    assert_int_equal(copy->size.width, 400);
    world_destroy(copy);
    stage_close(stage);
    assert_string_equal(buffer_text(read_whole(path.text)), config);
}
