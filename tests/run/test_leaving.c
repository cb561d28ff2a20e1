/* However watching or a background run is ended, the world is kept and the terminal put back. */
#include "support/keepers.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define MINE "--name mine " TINY_WORLD

static Pty *start_paused(void) {
    keepers_guard();
    Pty *pty = viewer_start(MINE);
    pty_await(pty, "A new run");
    for (double deadline = 0; pty_number_after(pty, "tick ") == 0; pty_pump(pty))
        patience(&deadline, "a tick");
    pty_type(pty, " :save\r");
    pty_await(pty, "Saved the run");
    return pty;
}

static void assert_parts_well(Pty *pty, const char *words) {
    assert_int_equal(pty_await_exit(pty), 0);
    pty_await(pty, words);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(any_signal_that_asks_for_an_end_saves_first) {
    static const int numbers[] = {SIGUSR1, SIGUSR2, SIGALRM};
    keepers_guard();
    shell("$TERMARIUM run --ticks 0 " MINE);
    for (const int *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        const uint64_t before = saved_tick("mine");
        Pty *pty = viewer_start("--name mine");
        for (double deadline = 0; pty_number_after(pty, "  tick ") <= before; pty_pump(pty))
            patience(&deadline, "a tick");
        kill(pty->child, *number);
        assert_parts_well(pty, "'mine' is saved");
        assert_true(saved_tick("mine") > before);

        shell("$TERMARIUM --name mine --background");
        const pid_t keeper = (pid_t)run_keeper("mine").process;
        int status = -1;
        assert_true(keeper > 0 && kill(keeper, *number) == 0);
        waitpid(keeper, &status, 0);
        assert_int_equal(status, 0);
    }
    keepers_await_none();
}

/* By a signal, or with 0 by Ctrl-C, once it is waiting for the run. Returns the wait status. */
static int interrupt_wait(Pty *pty, int number) {
    for (double deadline = 0; !run_is_requested("mine", REQUEST_SEIZE); pty_pump(pty))
        patience(&deadline, "the request");
    if (number == 0)
        pty_type(pty, "\003");
    kill(pty->child, number);
    const int status = pty_await_exit(pty);
    pty_assert_restored(pty);
    return status;
}

TEST(the_wait_to_take_a_run_over_can_be_interrupted) {
    static const int numbers[] = {SIGTERM, SIGHUP, 0};
    keepers_guard();
    shell("$TERMARIUM run --ticks 0 " MINE);
    /* To others, this is a viewer that never answers. */
    RunClaim claim;
    assert_true(run_claim("mine", &claim, &(Error){0}));
    for (const int *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        Pty *pty = viewer_start("--name mine");
        pty_await(pty, "take it over");
        pty_type(pty, "t");
        assert_int_equal(WTERMSIG(interrupt_wait(pty, *number)), *number != 0 ? *number : SIGINT);
        pty_close(pty);

        pty = viewer_start("--new " TINY_WORLD);
        pty_await(pty, "A new run");
        pty_type(pty, ":open mine\r:open mine\r");
        assert_int_equal(interrupt_wait(pty, *number), 0);
        pty_await(pty, "is saved at tick");
        pty_close(pty);
    }
    run_release(&claim);
    keepers_await_none();
}

static bool has_had_enough(void) {
    return true;
}

TEST(a_session_waits_for_a_run_only_while_its_user_does) {
    shell("$TERMARIUM run --ticks 0 " MINE);
    RunClaim claim;
    Error error;
    assert_true(run_claim("mine", &claim, &error));
    Session *session = session_create(catalogue, engine_best(), param_defaults(keeping_table));
    session_set_waiting(session, (Waiting){.gives_up = has_had_enough});
    assert_false(session_seize(session, "mine", &error));
    assert_contains(error.message, "gave up waiting");
    session_destroy(session);
    run_release(&claim);
}

TEST(a_run_whose_files_were_deleted_is_written_again) {
    static const char *const losses[] = {"mine/*", "mine/*.save*", "mine/lock", "mine"};
    for (uint32_t index = 0; index < COUNT_OF(losses); index++) {
        Pty *pty = start_paused();
        const uint64_t tick = saved_tick("mine");
        shell("rm -r state/termarium/runs/%s", losses[index]);
        pty_type(pty, "q");
        assert_parts_well(pty, "'mine' is saved");
        assert_int_equal(saved_tick("mine"), tick);
        keepers_await_none();
    }
}

TEST(a_visited_moment_is_kept_if_the_present_was_deleted) {
    Pty *pty = start_paused();
    pty_type(pty, ":rewind 0\r");
    for (double deadline = 0; pty_number_after(pty, "tick ") > 0; pty_pump(pty))
        patience(&deadline, "the past");
    shell("rm state/termarium/runs/mine/*");
    pty_type(pty, "q");
    assert_parts_well(pty, "'mine' is saved at tick 0");
    assert_true(run_exists("mine"));
    keepers_await_none();
}

TEST(a_paused_viewer_finds_a_request_that_rang_no_bell) {
    Pty *pty = start_paused();
    /* The notice's going would wake it. */
    for (double deadline = 0; strstr(pty_await(pty, "paused"), "Saved the run") != NULL;
         pty_pump(pty))
        patience(&deadline, "the notice to go");
    int request = NO_LOCK;
    assert_true(lock_take(&request, run_file("mine", "stop.lock").text, "it", &(Error){0}));
    assert_parts_well(pty, "was ended by");
    lock_release(&request);
    keepers_await_none();
}

TEST(a_time_limit_ends_a_viewer_its_question_and_a_background_run) {
    keepers_guard();
    Pty *pty = viewer_start("--time-limit 0.3s " MINE);
    pty_await(pty, "A new run");
    pty_type(pty, " ");
    assert_parts_well(pty, "'mine' is saved");

    RunClaim claim;
    assert_true(run_claim("mine", &claim, &(Error){0}));
    pty = viewer_start("--time-limit 0.1s --name mine");
    assert_int_equal(pty_await_exit(pty), 1 << 8);
    pty_await(pty, "is open in another termarium");
    pty_close(pty);
    run_release(&claim);

    assert_int_equal(shell("$TERMARIUM --name mine --background --time-limit 0.1s")->status, 0);
    await_holder("mine", HOLDER_NONE);
    assert_contains(buffer_text(read_whole(run_file("mine", "background.log").text)), "time limit");
    assert_int_equal(shell("$TERMARIUM --name mine --background --time-limit soon")->status, 2);
    keepers_await_none();
}

TEST(under_timeout_in_a_script_it_draws_and_gives_the_terminal_back) {
    keepers_guard();
    Pty *pty = pty_start((PtyOptions){0},
                         "timeout 100 $TERMARIUM " MINE "; read word; echo \"got $word\"");
    pty_await(pty, "A new run");
    pty_type(pty, "\032 ");
    pty_await(pty, "paused");
    const pid_t wrapper = tcgetpgrp(pty->master);
    /* This is how its timer tells it that the time is up. */
    assert_true(wrapper > 0 && wrapper != pty->child && kill(wrapper, SIGALRM) == 0);
    pty_await(pty, "'mine' is saved");
    pty_type(pty, "it\n");
    assert_parts_well(pty, "got it");
    keepers_await_none();
}

TEST(a_shells_background_job_leaves_the_terminal_alone) {
    keepers_guard();
    Pty *pty = pty_start((PtyOptions){0}, "PS1=ready: exec bash --norc -ib +o history");
    pty_await(pty, "ready:");
    pty_type(pty, "$TERMARIUM " MINE "&\n");
    pty_await(pty, "Stopped");
    pty_type(pty, "fg; exit\n");
    pty_await(pty, "A new run");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
    keepers_await_none();
}

TEST(a_runs_name_is_plain_text_in_a_tmux_status_bar) {
    static const char name[] = "a#S #{pid} #[bold] ## b";
    shell("$TERMARIUM run --ticks 0 --name '%s' " TINY_WORLD, name);
    assert_contains(shell("$TERMARIUM status")->out, name);
    assert_contains(shell("TMUX=x TMUX_PANE=%%1 $TERMARIUM status")->out, name);
    scratch_write("tmux.conf", "set -g status-right-length 80\nset -g destroy-unattached on\n"
                               "set -g status-right '#($TERMARIUM status)'\n");
    Pty *pty = pty_start((PtyOptions){.columns = 200}, "exec tmux -S socket -f tmux.conf new cat");
    assert_contains(pty_await(pty, "(stopped)"), name);
    pty_type(pty, "\004");
    pty_await_exit(pty);
    pty_close(pty);
}
