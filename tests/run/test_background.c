/* Runs in the background, and passing them between processes, through the real program. */
#include "support/keepers.h"

#include "termarium/run/keeper.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void start_in_background(const char *options) {
    keepers_guard();
    const Outcome *outcome =
        shell("$TERMARIUM --background --name far --autosave 0.05 " TINY_WORLD "%s", options);
    assert_int_equal(outcome->status, 0);
    assert_contains(outcome->err, "'far' goes on in the background");
}

static void stop(const char *run) {
    assert_contains(shell("$TERMARIUM saves stop %s", run)->err, "has stopped");
    assert_int_equal(run_holder(run), HOLDER_NONE);
}

static Pty *borrow(const char *options) {
    Pty *pty = viewer_start(options);
    pty_await(pty, "Leaving hands");
    return pty;
}

static void await_served(const char *run) {
    await_holder(run, HOLDER_BACKGROUND);
    await_saved_tick(run, saved_tick(run) + 1);
}

TEST(a_background_run_is_listed_lent_and_comes_back_however_its_viewer_ends) {
    start_in_background("--speed 2 --away-speed 3 --max-cpu 40");
    const KeeperNotes notes = run_keeper("far");
    assert_true(notes.speed == 2 && notes.away_speed == 3 && notes.max_cpu == 40);
    assert_true(getpriority(PRIO_PROCESS, (id_t)notes.process) >= 10);
    assert_int_equal(getsid((pid_t)notes.process), notes.process);
    assert_string_equal(json_value(shell("$TERMARIUM saves --json")->out, "state").text,
                        "background");
    assert_contains(shell("$TERMARIUM status")->out, " alive (background)\n");
    static const int endings[] = {0, SIGHUP, SIGKILL};
    for (const int *ending = endings; ending < endings + COUNT_OF(endings); ending++) {
        Pty *pty = borrow("");
        assert_contains(shell("$TERMARIUM status far")->out, "(open)");
        if (*ending == 0)
            pty_type(pty, "q");
        kill(pty->child, *ending);
        if (*ending == SIGKILL)
            pty_close(pty);
        else
            viewer_await_parting(pty, "'far' is handed back to the background");
        await_served("far");
    }
    assert_contains(shell("$TERMARIUM --background")->err, "at 6x within 40%");
    assert_contains(shell("$TERMARIUM --background --speed 1")->err, "at 3x within 40%");
    assert_int_equal(run_keeper("far").process, notes.process);
    stop("far");
    assert_contains(shell("$TERMARIUM saves stop far")->err, "was not running");
    assert_contains(shell("$TERMARIUM status far")->out, "(stopped)");
    assert_true(matches_unbroken_run("far"));
    keepers_await_none();
}

TEST(only_detaching_leaves_a_run_going) {
    keepers_guard();
    Pty *pty = viewer_start("--name far " TINY_WORLD);
    pty_await(pty, "A new run");
    pty_type(pty, "q");
    viewer_await_parting(pty, "'far' is saved");
    assert_int_equal(run_holder("far"), HOLDER_NONE);
    for (uint32_t speed = 2; speed <= 3; speed++) {
        pty = viewer_start("--autosave 0.05");
        pty_await(pty, "Continuing");
        pty_type(pty, label_format(":speed %u\r:detach\r", speed).text);
        viewer_await_parting(pty, label_format("at %ux", speed).text);
        await_served("far");
        assert_true(run_keeper("far").speed == speed);
    }
    stop("far");
    keepers_await_none();
}

TEST(detaching_again_changes_what_was_set_even_to_its_usual_value) {
    start_in_background("--speed 2 --away-speed 3 --max-cpu 40");
    static const struct {
        const char *keys, *pace;
    } steps[] = {{"", "at 6x within 40%"},
                 {":speed 1\r", "at 3x within 40%"},
                 {":set away_speed 1\r", "at 1x within 40%"},
                 {":set max_cpu 0\r", "at 1x"}};
    for (uint32_t index = 0; index < COUNT_OF(steps); index++) {
        Pty *pty = borrow("");
        pty_type(pty, label_format("%s:detach\r", steps[index].keys).text);
        viewer_await_parting(pty, steps[index].pace);
    }
    assert_true(run_keeper("far").max_cpu == 0);
    stop("far");
    keepers_await_none();
}

TEST(a_service_adopts_a_detached_run_and_no_shell_takes_it_back) {
    static const char service[] = "INVOCATION_ID=1 $TERMARIUM --name far --background </dev/null";
    start_in_background("--speed 2");
    const uint64_t detached = run_keeper("far").process;
    assert_contains(shell("%s --max-cpu 25 --autosave 0.05", service)->err, "at 2x within 25%");
    const uint64_t adopter = run_keeper("far").process;
    assert_true(adopter != 0 && adopter != detached);
    assert_true(path_same(path_format("/proc/%d/cwd", (pid_t)adopter).text, "/"));
    await_served("far");
    assert_int_equal(shell("$TERMARIUM --name far --background && %s", service)->status, 0);
    assert_int_equal(run_keeper("far").process, adopter);
    stop("far");
    assert_true(matches_unbroken_run("far"));
    keepers_await_none();
}

TEST(an_empty_garden_goes_on_only_if_it_reseeds) {
    scratch_write("clearings", "every 21: clear\nat 200: stop\n");
    start_in_background("--speed max --script clearings");
    await_holder("far", HOLDER_NONE);
    assert_int_equal(saved_tick("far"), 200);
    Pty *pty = viewer_start("--name far");
    pty_await(pty, "Continuing");
    pty_type(pty, " :clear\r:detach\r");
    viewer_await_parting(pty, "goes on in the background");
    stop("far");
    shell("$TERMARIUM --background --name bare --script clearings --new --set "
          "reseed=off " TINY_WORLD);
    await_holder("bare", HOLDER_NONE);
    assert_int_equal(saved_tick("bare"), 21);
    assert_contains(buffer_text(read_whole(run_file("bare", "background.log").text)), "has died");
    keepers_await_none();
}

TEST(the_background_follows_a_rename_and_an_undo_and_gets_a_killed_viewers_commands) {
    start_in_background("");
    Pty *pty = borrow("--autosave 1000");
    pty_type(pty, ":rename near\r:cataclysm\r");
    for (double deadline = 0; strcmp(json_value(shell("$TERMARIUM info near --json || echo "
                                                      "'\"commands\":0,'")
                                                    ->out,
                                                "commands")
                                         .text,
                                     "1") != 0;
         pty_pump(pty))
        patience(&deadline, "the command to be saved");
    pty_close(pty);
    await_served("near");
    pty = borrow("");
    pty_type(pty, ":cataclysm\ru");
    pty_await(pty, "'near.2' is kept");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    await_served("near");
    assert_int_equal(run_holder("near.2"), HOLDER_NONE);
    pty = borrow("--name near");
    pty_type(pty, ":reset 4\r");
    pty_await(pty, "'near' is handed back to the background");
    await_served("near");
    pty_close(pty);
    stop("near");
    assert_false(matches_unbroken_run("near"));
    keepers_await_none();
}

TEST(undoing_a_reset_borrows_the_run_again_where_it_has_got_to) {
    start_in_background("");
    Pty *pty = borrow("");
    pty_type(pty, ":reset 4\r");
    pty_await(pty, "'far' is handed back to the background");
    await_served("far");
    pty_type(pty, "u");
    pty_await(pty, "Undid the reset. Continuing 'far'");
    pty_type(pty, "q");
    viewer_await_parting(pty, "'far' is handed back to the background at");
    assert_false(run_exists("far.2"));
    stop("far");
    keepers_await_none();
}

TEST(a_background_run_ends_at_its_scripts_stop_and_with_its_folder) {
    scratch_write("short", "at 200: stop\n");
    start_in_background("--speed max --script short");
    await_holder("far", HOLDER_NONE);
    assert_int_equal(saved_tick("far"), 200);
    /* The pipe ends only if the new process has let go of it. */
    assert_int_equal(
        shell("$TERMARIUM --background --name far 7>&1 2>&1 | timeout 100 cat")->status, 0);
    assert_contains(shell("$TERMARIUM saves remove far")->err, "termarium saves stop far");
    assert_int_equal(shell("$TERMARIUM run --name far --ticks 1")->status, 1);
    assert_int_equal(run_holder("far"), HOLDER_BACKGROUND);
    shell("rm -rf state/termarium/runs/far");
    keepers_await_none();
    assert_false(run_exists("far"));
}

TEST(a_kept_script_finds_its_files_wherever_the_run_is_continued) {
    keepers_guard();
    scratch_write("script", "at 20: release ./kin.json\nat 30: preset lush.json\nat 40: stop\n");
    scratch_write("lush.json",
                  "{\"version\":\"" TERMARIUM_VERSION "\",\"params\":{\"fertility\":0.9}}");
    const Outcome *outcome =
        shell("mkdir elsewhere && echo '{}' >elsewhere/lush.json && "
              "$TERMARIUM run --ticks 0 --save start " TINY_WORLD "&& "
              "$TERMARIUM export genomes start -o kin.json && "
              "for name in job far old; do $TERMARIUM run --name $name --script script --ticks "
              "5 " TINY_WORLD
              "|| exit; done >/dev/null && rm -f state/termarium/runs/old/script_folder.txt && "
              "$TERMARIUM --name old --background --speed max && cd elsewhere && "
              "$TERMARIUM --name far --background --speed max && $TERMARIUM run --name job");
    assert_int_equal(outcome->status, 0);
    const Label whole =
        json_value(shell("$TERMARIUM run --json --script script " TINY_WORLD)->out, "hash");
    static const char *const runs[] = {"job", "far", "old"};
    for (uint32_t index = 0; index < COUNT_OF(runs); index++) {
        await_holder(runs[index], HOLDER_NONE);
        assert_string_equal(
            json_value(shell("$TERMARIUM info --json %s", runs[index])->out, "hash").text,
            whole.text);
    }
    keepers_await_none();
}

TEST(a_second_viewer_may_take_over_or_go_elsewhere) {
    keepers_guard();
    shell("$TERMARIUM run --new --name other --ticks 1 " TINY_WORLD);
    Pty *first = viewer_start("--name mine " TINY_WORLD);
    pty_await(first, "A new run");
    pty_type(first, " ");
    pty_await(first, "paused");
    for (double deadline = 0; !run_exists("mine");)
        patience(&deadline, "the first save");
    const uint64_t tick = pty_number_after(first, "tick ");
    Pty *second = viewer_start("--name mine");
    pty_await(second, "1  open 'other'");
    pty_type(second, "t");
    assert_int_equal(pty_number_after(second, "from tick "), tick);
    viewer_await_parting(first, "'mine' was taken over by another terminal");

    first = viewer_start("--name mine");
    pty_await(first, "'mine' is open in another terminal");
    pty_type(first, "1");
    pty_await(first, "Continuing 'other'");
    pty_type(first, ":open mine\r");
    pty_await(first, "Open it again to take it over");
    pty_type(first, ":open mine\r");
    pty_await(first, "Continuing 'mine'");
    viewer_await_parting(second, "was taken over");
    stop("mine");
    viewer_await_parting(first, "was ended by 'termarium saves stop'");
    keepers_await_none();
}

#define JOB_OPTIONS TINY_WORLD "--script rains --every 7 --json "

/* The run is asked for from the start, so that even a short job lends it before its end. */
static Pty *start_job(const char *ending, int *request) {
    keepers_guard();
    scratch_write("rains", "every 40: rain\n");
    assert_int_equal(shell("$TERMARIUM run --new --name job --ticks 0 " JOB_OPTIONS)->status, 0);
    assert_true(run_request("job", REQUEST_BORROW, request, &(Error){0}));
    Pty *job =
        pty_start((PtyOptions){.columns = 200},
                  path_format("exec $TERMARIUM run --name job --every 7 --json --stats lent.csv "
                              "--dump lent.json %s >report",
                              ending)
                      .text);
    pty_await(job, "is being watched from tick");
    return job;
}

/* Plays the viewer's part: on to a tick, with a command there unless that is NULL. */
static void watch_job(int *request, uint64_t tick, const char *command, uint64_t further) {
    Session *session = session_create(catalogue, engine_best(), param_defaults(keeping_table));
    Error error;
    assert_true(session_open(session, "job", &error));
    lock_release(request);
    session_step_to(session, tick);
    if (command != NULL)
        apply_command(session_mutable_world(session), command);
    session_step_to(session, tick + further);
    assert_true(session_flush(session, &error));
    session_destroy(session);
}

static bool job_matches(Pty *job, const char *ending) {
    assert_int_equal(pty_await_exit(job), 0);
    pty_close(job);
    const Label hash = json_value(shell("$TERMARIUM run " JOB_OPTIONS
                                        "--force --stats whole.csv --dump whole.json %s",
                                        ending)
                                      ->out,
                                  "hash");
    return strcmp(json_value(shell("cat report")->out, "hash").text, hash.text) == 0 &&
           shell("cmp lent.csv whole.csv && cmp lent.json whole.json")->status == 0;
}

TEST(a_lent_jobs_results_are_those_of_an_unbroken_run_wherever_it_ends) {
    static const char *const endings[] = {"--ticks 300", "--ticks 130", "--ticks 50",
                                          "--ticks 900 --until 'population>130'"};
    for (uint32_t index = 0; index < COUNT_OF(endings); index++) {
        int request = NO_LOCK;
        Pty *job = start_job(endings[index], &request);
        watch_job(&request, 100, NULL, 30);
        assert_true(job_matches(job, endings[index]));
        assert_true(saved_tick("job") >= 130);
        shell("rm lent.*");
        keepers_await_none();
    }
}

TEST(a_viewers_command_is_in_a_lent_jobs_results_as_if_scripted) {
    int request = NO_LOCK;
    Pty *job = start_job("--ticks 200", &request);
    watch_job(&request, 100, "set fertility 0.9", 30);
    pty_await(job, "a viewer changed the world from tick 100");
    assert_false(job_matches(job, "--ticks 200"));
    scratch_write("rains", "every 40: rain\nat 100: set fertility 0.9\n");
    assert_int_equal(shell("$TERMARIUM run " JOB_OPTIONS
                           "--ticks 200 --force --stats whole.csv && cmp lent.csv whole.csv")
                         ->status,
                     0);
    keepers_await_none();
}

TEST(a_job_whose_script_was_changed_while_it_was_lent_fails) {
    int request = NO_LOCK;
    Pty *job = start_job("--ticks 200", &request);
    shell("rm state/termarium/runs/job/script.txt");
    watch_job(&request, 100, NULL, 30);
    assert_int_equal(WEXITSTATUS(pty_await_exit(job)), 1);
    pty_await(job, "came back with another past or script than this run's at tick 40");
    pty_close(job);
    keepers_await_none();
}

TEST(a_viewer_pauses_where_the_job_ends) {
    int request = NO_LOCK;
    Pty *job = start_job("--ticks 90", &request);
    kill(job->child, SIGSTOP);
    waitpid(job->child, NULL, WUNTRACED);
    lock_release(&request);
    Pty *pty = viewer_start("--speed max");
    pty_await(pty, "'termarium run' ends here");
    kill(job->child, SIGCONT);
    pty_type(pty, "q");
    viewer_await_parting(pty, "at tick 90");
    assert_true(job_matches(job, "--ticks 90"));
    keepers_await_none();
}

TEST(a_job_can_run_out_of_time_or_be_stopped_while_it_is_lent) {
    int request = NO_LOCK;
    Pty *job = start_job("--time-limit 0.3s", &request);
    assert_true(job_matches(job, "--ticks 0"));
    lock_release(&request);
    keepers_await_none();
    job = start_job("--ticks 90", &request);
    stop("job");
    assert_int_equal(WTERMSIG(pty_await_exit(job)), SIGTERM);
    pty_close(job);
    lock_release(&request);
    keepers_await_none();
}

TEST(whoever_asks_a_keeper_that_cannot_save_is_told_why) {
    keepers_guard();
    assert_int_equal(
        shell("$TERMARIUM --background --name far --autosave 0.05 " TINY_WORLD)->status, 0);
    shell("cd state/termarium/runs/far && until rm -f run.json && mkdir -p run.json/in-the-way; do "
          ":; done");
    for (double deadline = 0;
         shell("grep 'not saving' state/termarium/runs/far/background.log")->status != 0;)
        patience(&deadline, "a failed save");
    assert_contains(shell("$TERMARIUM status")->out, "(background, NOT SAVING)");
    const Outcome *listing = shell("$TERMARIUM saves --json");
    assert_string_equal(json_value(listing->out, "state").text, "not saving");
    assert_contains(listing->err, "'far' is running, but has saved nothing since tick");
    Pty *pty = viewer_start("--name far");
    assert_int_equal(pty_await_exit(pty), 1 << 8);
    pty_await(pty, "cannot save it, and so keeps it: cannot write");
    pty_close(pty);
    assert_contains(shell("$TERMARIUM saves stop far")->err,
                    "run.json: it is not an ordinary file");
    shell("rm -r state/termarium/runs/far/run.json");
    for (double deadline = 0; strstr(shell("$TERMARIUM status")->out, "(background)") == NULL;)
        patience(&deadline, "the warning to go");
    assert_int_equal(shell("$TERMARIUM saves stop far")->status, 0);
    keepers_await_none();
}

TEST(a_viewer_says_whom_it_is_waiting_for) {
    keepers_guard();
    assert_int_equal(shell("$TERMARIUM --background --name far " TINY_WORLD)->status, 0);
    const pid_t keeper = (pid_t)run_keeper("far").process;
    assert_true(keeper > 0 && kill(keeper, SIGSTOP) == 0);
    Pty *pty = viewer_start("--name far");
    pty_await(pty, "waiting for the background to save 'far'");
    kill(keeper, SIGCONT);
    pty_await(pty, "Continuing");
    assert_int_equal(shell("$TERMARIUM saves stop far")->status, 0);
    pty_close(pty);
    keepers_await_none();
}

TEST(a_keeper_that_cannot_save_stays_until_it_can) {
    assert_int_equal(shell("$TERMARIUM run --new --name far --ticks 0 " TINY_WORLD)->status, 0);
    Session *session = session_create(catalogue, engine_best(), param_defaults(keeping_table));
    Keeper keeper;
    int request = NO_LOCK;
    Error error;
    assert_true(session_open(session, "far", &error) &&
                keeper_begin(&keeper, session, (KeeperNotes){.kind = HOLDER_BACKGROUND}, &error) &&
                run_request("far", REQUEST_STOP, &request, &error));
    session_step_to(session, 5);
    shell("cd state/termarium/runs/far && rm run.json && mkdir -p run.json/in-the-way");
    assert_int_equal(keeper_update(&keeper, 10), KEEPER_HOLDS);
    shell("rm -r state/termarium/runs/far/run.json");
    assert_int_equal(keeper_update(&keeper, 20), KEEPER_STOPPED);
    assert_int_equal(saved_tick("far"), 5);
    lock_release(&request);
    keeper_end(&keeper);
    session_destroy(session);
}

TEST(another_user_cannot_ask_for_a_run) {
    if (geteuid() != 0) {
        puts("skipped: only root can act as another user");
        return;
    }
    start_in_background("");
    assert_int_equal(shell("chmod -R a+rwX .")->status, 0);
    int request = NO_LOCK;
    Error error;
    assert_int_equal(seteuid(1), 0);
    const bool asked = run_request("far", REQUEST_STOP, &request, &error);
    const bool forged = lock_take(&request, run_file("far", "stop.lock").text, "it", &(Error){0});
    assert_int_equal(seteuid(0), 0);
    assert_true(!asked && forged);
    assert_contains(error.message, "another user's");
    assert_false(run_is_requested("far", REQUEST_STOP));
    lock_release(&request);
    shell("rm state/termarium/runs/far/stop.lock");
    stop("far");
    keepers_await_none();
}

TEST(a_dead_keepers_notes_and_id_count_for_nothing) {
    start_in_background("");
    keeper_kill("far");
    /* Were the id ever signalled, this test would end here. */
    assert_true(run_note_keeper(
        "far", (KeeperNotes){HOLDER_BACKGROUND, .process = (uint64_t)getpid()}, &(Error){0}));
    assert_string_equal(json_value(shell("$TERMARIUM saves --json")->out, "state").text, "kept");
    assert_contains(shell("$TERMARIUM saves stop far")->err, "was not running");
    assert_int_equal(shell("$TERMARIUM run --name far --ticks 1")->status, 0);
    keepers_await_none();
}

TEST(haste_multiplies_the_ticks_owed_and_leaves_no_debt) {
    Pace pace = pace_start(2, 0);
    pace_hasten(&pace, 10, 0);
    pace_update(&pace, 0.25);
    assert_true(pace.owed == 300);
    pace_hasten(&pace, 1, 0.25);
    pace_update(&pace, 0.5);
    assert_true(pace.owed == 30);
}

TEST(only_a_large_save_that_is_awaited_goes_uncompressed) {
    static const struct {
        size_t bytes;
        bool awaited, compressed;
    } cases[] = {{1 << 20, true, true}, {25 << 20, false, true}, {25 << 20, true, false}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Snapshot snapshot = {.awaited = cases[index].awaited};
        Buffer packed = {0};
        memset(buffer_extend(&snapshot.records, cases[index].bytes), 0, cases[index].bytes);
        snapshot_pack(&snapshot, &packed);
        assert_int_equal(packed.length < cases[index].bytes, cases[index].compressed);
        snapshot_free(&snapshot);
        buffer_free(&packed);
    }
}
