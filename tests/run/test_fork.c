/* A world and its twin, in a session. */
#include "run/fork/gauges.h"
#include "run/session_private.h"
#include "support/keepers.h"

#include "termarium/run/fork/differences.h"
#include "termarium/store/settings/experiments.h"
#include "termarium/world/removal.h"

#include <signal.h>
#include <string.h>

static const struct {
    const char *kind, *settings, *change;
} small[] = {{"garden", "size=400x300 warm_up=100", "cataclysm"},
             {"soup", "size=400x400 organisms=150", "cataclysm"},
             {"slime", "size=160x120", "cataclysm"},
             {"aquarium", "", "feed"}};

static World *small_world(uint32_t row) {
    return make_world(small[row].kind, 5, small[row].settings);
}

static Session *forked(World *world, uint64_t tick) {
    Session *session = session_create(catalogue, world->engine, param_defaults(keeping_table));
    session_start(session, world, "first");
    session_step_to(session, tick);
    assert_true(session_fork(session, &(Error){0}));
    return session;
}

static void use(Session *session, const char *tool, const char *text) {
    Command command;
    assert_true(command_read_tool(session->world, tool, text, &command, &(Error){0}));
    assert_true(session_use_tool(session, &command, &(Error){0}));
}

static uint64_t unbroken_hash(uint32_t row, uint32_t ticks) {
    World *world = small_world(row);
    step_world(world, ticks);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static uint64_t kept_hash(const char *run) {
    SaveSummary summary;
    assert_true(save_peek(run_save_path(run).text, &summary, &(Error){0}));
    return summary.hash;
}

static Differences differences_of(const Session *session) {
    const ForkState fork = session_fork_state(session);
    Differences found;
    differences_take(&found, &fork);
    return found;
}

TEST(in_every_world_a_change_or_the_dice_reach_the_twin_alone) {
    for (uint32_t turn = 0; turn < 2 * COUNT_OF(small); turn++) {
        const uint32_t row = turn / 2;
        const bool changed = turn % 2 == 1;
        Session *session = forked(small_world(row), 10);
        if (changed)
            use(session, small[row].change, "");
        session_step_to(session, 40);
        World *original = session->fork.original->world;
        assert_int_equal(world_hash(original), unbroken_hash(row, 40));
        assert_int_not_equal(world_hash(session->world), world_hash(original));
        assert_int_equal(strstr(buffer_text(&session->world->log), "dice") == NULL, changed);
        assert_contains(differences_of(session).changes.text,
                        changed ? small[row].change : "chance alone");
        session_destroy(session);
    }
}

TEST(a_twin_whose_change_is_taken_back_keeps_every_figure_of_the_original) {
    Session *session = forked(small_world(0), 10);
    apply_command(session->world, "set fertility 1");
    assert_contains(differences_of(session).changes.text, "fertility is 1.00, not 0.30");
    apply_command(session->world, "set fertility 0.3");
    session_step_to(session, 200);
    assert_contains(differences_of(session).findings[0].text, "Every figure is the same");
    session_destroy(session);
}

TEST(the_sentences_give_both_counts) {
    Session *session = forked(small_world(1), 10);
    use(session, "cataclysm", "");
    const ForkState fork = session_fork_state(session);
    assert_string_equal(differences_of(session).findings[0].text,
                        sentence_format("The twin has fewer organisms alive: %.0f against %.0f.",
                                        stat_of(fork.worlds[FORK_TWIN], "population"),
                                        stat_of(fork.worlds[FORK_ORIGINAL], "population"))
                            .text);
    session_destroy(session);
}

TEST(either_or_both_are_kept_and_the_bin_gives_one_back) {
    static const char *const runs[FORK_SIDES] = {"first", "first-twin"};
    for (uint32_t choice = 0; choice < 4; choice++) {
        const ForkSide side = choice % 2;
        const bool both = choice < 2;
        Session *session = forked(small_world(0), 10);
        use(session, "rain", "");
        session_step_to(session, 30);
        const uint64_t hashes[FORK_SIDES] = {unbroken_hash(0, 30), world_hash(session->world)};
        assert_true(session_end_fork(session, side, both, &(Error){0}));
        assert_string_equal(session_run_name(session), runs[side]);
        assert_string_equal(runs_latest(session->world->kind).text, runs[side]);
        assert_int_equal(world_hash(session->world), hashes[side]);
        assert_int_equal(run_exists(runs[!side]), both);
        assert_true(both || session_undo(session, &(Error){0}));
        assert_int_equal(kept_hash(runs[!side]), hashes[!side]);
        session_destroy(session);
        for (ForkSide each = 0; each < FORK_SIDES; each++)
            assert_true(path_remove(run_folder(runs[each]).text, &(Error){0}));
    }
}

TEST(an_undo_takes_the_twin_back_and_it_catches_up) {
    Session *session = forked(small_world(0), 10);
    use(session, "cataclysm", "");
    session_step_to(session, 50);
    assert_true(session_undo(session, &(Error){0}));
    assert_int_equal(session->world->tick, 10);
    assert_int_equal(session_state(session).detour.until, 50);
    session_step_to(session, 60);
    assert_int_equal(world_hash(session->fork.original->world), unbroken_hash(0, 60));
    assert_lacks(buffer_text(&session->world->log), "cataclysm");
    assert_true(session_flush(session, &(Error){0}));
    assert_string_equal(runs_latest(session->world->kind).text, "first");
    assert_false(session_rewind(session, (Moment){20, 0}, &(Error){0}));
    session_destroy(session);
}

TEST(leaving_for_another_world_keeps_both) {
    Session *session = forked(small_world(0), 10);
    session_step_to(session, 30);
    const uint64_t twin = world_hash(session->world);
    assert_true(session_flush(session, &(Error){0}));
    session_start(session, small_world(2), NULL);
    assert_false(session_is_forked(session));
    assert_int_equal(kept_hash("first"), unbroken_hash(0, 30));
    assert_int_equal(kept_hash("first-twin"), twin);
    session_destroy(session);
}

TEST(a_kill_leaves_the_original_as_if_never_forked_and_first_to_open) {
    for (uint32_t round = 0; round < how_many(2, 20); round++) {
        const Label run = label_format("run%u", round);
        const Label twin = label_format("%s-twin", run.text);
        Pty *pty = viewer_start(
            sentence_format(TINY_WORLD "--name %s --autosave 0.01 --speed 5", run.text).text);
        pty_await(pty, "tick ");
        pty_type(pty, ":fork\r");
        pty_await(pty, "Forked");
        pty_type(pty, ":cataclysm\r ");
        const uint64_t forked_at = saved_tick(run.text);
        for (double deadline = 0; saved_tick(twin.text) < forked_at + 20 + 7 * (uint64_t)round ||
                                  saved_tick(run.text) == forked_at;
             patience(&deadline, "saves of both"))
            pty_pump(pty);
        kill(pty->child, SIGKILL);
        pty_await_exit(pty);
        pty_close(pty);
        assert_true(matches_unbroken_run(run.text));
        assert_false(matches_unbroken_run(twin.text));
        assert_string_equal(runs_latest(catalogue.kinds[0]).text, run.text);
    }
}

TEST(another_terminal_may_take_either_run_and_the_other_is_kept) {
    static const char *const runs[][2] = {{"one", "one"}, {"two", "two-twin"}};
    for (uint32_t row = 0; row < COUNT_OF(runs); row++) {
        Pty *pty =
            viewer_start(sentence_format(TINY_WORLD "--name %s --speed 1", runs[row][0]).text);
        pty_await(pty, "tick ");
        pty_type(pty, ":fork\r:rain\r");
        pty_await(pty, "done");
        pty_type(pty, " ");
        pty_await(pty, "▶ 1×");
        for (double deadline = 0; !run_exists(runs[row][1]); patience(&deadline, "its first save"))
            pty_pump(pty);
        assert_int_equal(shell("$TERMARIUM saves stop %s", runs[row][1])->status, 0);
        viewer_await_parting(pty, "was ended by");
        assert_true(matches_unbroken_run(runs[row][0]));
        assert_int_equal(saved_tick(runs[row][0]),
                         saved_tick(label_format("%s-twin", runs[row][0]).text));
    }
}

TEST(removing_a_species_takes_all_its_members_and_no_others) {
    for (uint32_t row = 0; row < 2; row++) {
        World *world = small_world(row);
        step_world(world, 100);
        const uint64_t species = world->kind->individual(world, 0).species;
        const uint32_t others =
            world_creatures(world) - lineage_find(&world->lineage, species)->members;
        Buffer line = {0};
        buffer_add_text(&line, "remove");
        removal_list_members(world, species, &line);
        apply_command(world, buffer_text(&line));
        assert_int_equal(world_creatures(world), others);
        for (uint32_t index = 0; index < others; index++)
            assert_int_not_equal(world->kind->individual(world, index).species, species);
        assert_false(command_run(world, "remove #3 wolves", &(Error){0}));
        buffer_free(&line);
        world_destroy(world);
    }
}

#define ASKED "{\"question\":\"Q?\",\"if_so\":\"Yes.\",\"if_not\":\"Odd.\",\"run_for\":500,\n"
#define START                                                                                      \
    "\"start\":[\"size 400x300\",\"preset meadow\",\"set warm_up 300\"],\"fork_at\":100,\n"
#define FEWER "\"measures\":[{\"stat\":\"population\",\"expect\":\"lower\",\"by\":\"30%\"}]}"

static Session *run_experiment(const char *text) {
    Error error;
    ExperimentPlan *plan =
        experiment_read(scratch_write("try.json", text).text, catalogue, 7, &error);
    assert_non_null(plan);
    Session *session =
        session_create_unkept(catalogue, experiment_found(plan, engine_best(), &error));
    session_begin_experiment(session, plan);
    assert_int_equal(session_step_to(session, 5000), PLAY_ANSWERED);
    return session;
}

TEST(an_experiments_answer_comes_from_its_run) {
    Session *session =
        run_experiment(ASKED START "\"twin\":[\"set reseed off\",\"at 200: clear\"]," FEWER);
    const ExperimentState *experiment = session_experiment(session);
    assert_string_equal(buffer_text(&session->world->log), "100 set reseed off\n300 clear\n");
    assert_int_equal(session->fork.original->world->tick, 600);
    assert_int_equal(session->fork.original->world->commands, 0);
    assert_string_equal(experiment_verdict(experiment).text, "Yes.");
    assert_contains(experiment_tell_measure(experiment, 0).text, ", 0 in the twin.");
    session_destroy(session);

    session = run_experiment(ASKED START "\"twin\":[\"set colour_drift 5\"]," FEWER);
    experiment = session_experiment(session);
    assert_string_equal(experiment_verdict(experiment).text,
                        "The effect did not appear in this run. Odd.");
    assert_contains(experiment_tell_measure(experiment, 0).text, "lower by over 30%");
    session_destroy(session);
}

TEST(a_wall_keeps_the_halves_apart) {
    World *world = make_meadow(3, "size=400x300 warm_up=300 founders=60");
    apply_command(world, "divide");
    step_world(world, 60);
    World *before = copy_through_save(world);
    step_world(world, 200);
    uint32_t compared = 0;
    for (uint32_t index = 0, earlier = 0; index < world_creatures(world); index++) {
        const Individual one = world->kind->individual(world, index);
        if (world_find(before, one.id, &earlier)) {
            assert_int_equal(one.place.x < 200,
                             world->kind->individual(before, earlier).place.x < 200);
            compared++;
        }
    }
    assert_true(compared > 5);
    world_destroy(before);
    world_destroy(world);
}

TEST(a_mistake_in_an_experiment_is_told_with_its_place) {
    static const char *const cases[][2] = {
        {"{}", "try.json: an experiment needs \"question\""},
        {ASKED START "\"twin\":[\"rain\",\n\"set fertilty 1\"]," FEWER,
         "try.json:3:1: in \"set fertilty 1\": unknown"},
        {ASKED START "\"twin\":[\"remove wolves\"]," FEWER, "wolves"},
        {ASKED START "\"twin\":[\"set light 0\"]," FEWER, "light does nothing"},
        {ASKED START "\"twin\":\"rain\"," FEWER, "a list of lines"},
        {ASKED "\"start\":[\"preset medow\"]," FEWER, "try.json:2:"},
        {ASKED "\"start\":[\"at 5: rain\"]," FEWER, "timed lines go in twin"},
        {ASKED "\"fork_at\":\"soon\"," FEWER, "try.json:2:"},
        {ASKED "\"measures\":[{\"stat\":\"grazer\"}]}", "grazers"},
        {ASKED "\"measures\":[{\"stat\":\"grazers\"}]}", "\"expect\""},
        {ASKED "\"measures\":[3]}", "try.json:2:"}};
    for (uint32_t row = 0; row < COUNT_OF(cases); row++) {
        Error error;
        ExperimentPlan *plan =
            experiment_read(scratch_write("try.json", cases[row][0]).text, catalogue, 1, &error);
        assert_true(plan == NULL || experiment_found(plan, engine_best(), &error) == NULL);
        assert_contains(error.message, cases[row][1]);
        experiment_free(plan);
    }
}

TEST(each_stock_experiment_can_be_copied_and_started) {
    NameList names = experiment_names();
    assert_int_equal(names.count, 5);
    for (uint32_t index = 0; index < names.count; index++) {
        Error error;
        FilePath copy;
        assert_true(experiment_copy(names.items[index], &copy, &error));
        assert_string_equal(
            sentence_format("%.1000s", buffer_text(read_whole(copy.text))).text,
            sentence_format("%.1000s",
                            buffer_text(read_whole(
                                path_format("experiments/%s.json", names.items[index]).text)))
                .text);
        ExperimentPlan *plan =
            experiment_read(label_format("my-%s", names.items[index]).text, catalogue, 1, &error);
        assert_non_null(plan);
        World *world = experiment_found(plan, engine_best(), &error);
        assert_non_null(world);
        world_destroy(world);
        experiment_free(plan);
    }
    name_list_free(&names);
}

static double figure_of_wave(double period, double noise, Take take) {
    static const char *const column[] = {"wave"};
    History series = history_create(NAMES_OF(column));
    Rng rng = {9};
    for (uint32_t sample = 0; sample < 400; sample++)
        history_add(&series, sample,
                    &(double){100 + 20 * sin((double)TAU * sample / period) * (1 - noise) +
                              20 * noise * rng_between(&rng, -1, 1)});
    const double figure = series_figure(&series, 0, take);
    history_free(&series);
    return figure;
}

TEST(rhythm_tells_a_wave_from_noise) {
    assert_between(figure_of_wave(30, 0, TAKE_RHYTHM), 0.85, 1);
    assert_between(figure_of_wave(30, 1, TAKE_RHYTHM), 0, 0.15);
    assert_between(figure_of_wave(30, 0, TAKE_SWING), 0.135, 0.145);
    assert_between(figure_of_wave(30, 0, TAKE_MEAN), 99.9, 100.1);
}
