/* A run passed between its keeper and viewers, any of which may be killed at any moment. */
#include "support/keepers.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define BUSY "--name victim --autosave 0.01 --disk-budget 1 "

enum { HANDOVERS = 200 };

typedef struct {
    Rng rng;
    Pty *job; /* the keeper, if that is `termarium run` */
    uint64_t latest;
    uint32_t handovers, kills, setbacks;
} Trial;

/* A second writer would be at another tick than the first, so the saves would go back in time. */
static void look(Trial *trial, Pty *pty) {
    const uint64_t tick = saved_tick("victim");
    trial->setbacks += tick > 0 && tick < trial->latest;
    trial->latest = tick > 0 ? tick : trial->latest;
    if (pty != NULL)
        pty_pump(pty);
    if (trial->job != NULL)
        pty_pump(trial->job);
}

static void linger(Trial *trial, Pty *pty, uint32_t most_milliseconds) {
    for (uint32_t pauses = rng_below(&trial->rng, most_milliseconds); pauses > 0; pauses--) {
        look(trial, pty);
        usleep(1000);
    }
}

static bool shows(Pty *pty, const char *text) {
    return strstr(oracle_text(&pty->oracle), text) != NULL;
}

static void await_opening(Trial *trial, Pty *pty) {
    for (double deadline = 0; !shows(pty, "Continuing"); look(trial, pty))
        patience(&deadline, "the run to open");
    assert_false(shows(pty, "damaged"));
    trial->handovers++;
}

static void see_to_keeper(Trial *trial) {
    if (run_keeper("victim").kind != HOLDER_NONE)
        return;
    if (trial->job != NULL)
        fail_msg("the job has ended: %s", oracle_text(&trial->job->oracle));
    if (rng_below(&trial->rng, 2) == 0) {
        const Outcome *outcome = shell("$TERMARIUM --background --speed 20 " BUSY);
        assert_int_equal(outcome->status, 0);
    } else {
        trial->job = pty_start((PtyOptions){.columns = 200},
                               "exec nice $TERMARIUM run --ticks 99999999 " BUSY);
        await_holder("victim", HOLDER_JOB);
    }
}

static void kill_keeper(Trial *trial) {
    if (trial->job != NULL)
        pty_close(trial->job);
    else
        keeper_kill("victim");
    trial->job = NULL;
    trial->kills++;
}

static Pty *take_over(Trial *trial, Pty *first) {
    Pty *second = viewer_start("--speed 20 " BUSY);
    for (double deadline = 0; !shows(second, "take it over"); pty_pump(second), look(trial, first))
        patience(&deadline, "the offer");
    pty_type(second, "t");
    linger(trial, first, 150);
    pty_close(first);
    trial->kills++;
    await_opening(trial, second);
    return second;
}

/* Kills that come before the run has opened fall while it is being asked for, saved or loaded. */
static void play_round(Trial *trial) {
    see_to_keeper(trial);
    linger(trial, NULL, 100);
    Pty *pty = viewer_start("--speed 20 " BUSY);
    const uint32_t mishap = rng_below(&trial->rng, 8);
    if (mishap <= 1)
        linger(trial, pty, 120);
    if (mishap == 1)
        kill_keeper(trial);
    if (mishap != 0)
        await_opening(trial, pty);
    if (mishap == 2)
        pty = take_over(trial, pty);
    if (mishap != 0)
        linger(trial, pty, 60);
    if (mishap >= 3 && mishap <= 5) {
        kill(pty->child, SIGHUP);
        linger(trial, pty, 60);
    }
    if (mishap == 6) {
        pty_type(pty, "q");
        assert_int_equal(pty_await_exit(pty), 0);
        linger(trial, NULL, 100);
        kill_keeper(trial);
    } else {
        trial->kills++;
    }
    pty_close(pty);
}

static Trial begin(uint64_t seed) {
    keepers_guard();
    assert_int_equal(shell("$TERMARIUM run --new --name victim --ticks 1 " TINY_WORLD)->status, 0);
    return (Trial){.rng = {seed}};
}

TEST(two_hundred_handovers_with_kills_leave_the_run_as_if_unbroken) {
    Trial trial = begin(19);
    while (trial.handovers < HANDOVERS)
        play_round(&trial);
    assert_int_equal(shell("$TERMARIUM saves stop victim")->status, 0);
    if (trial.job != NULL)
        pty_close(trial.job);
    assert_int_equal(trial.setbacks, 0);
    assert_lacks(shell("ls state/termarium/runs/victim")->out, "damaged");
    assert_true(matches_unbroken_run("victim"));
    printf("measured: %u hand-overs and %u kills; the run reached tick %" PRIu64 " unchanged\n",
           trial.handovers, trial.kills, saved_tick("victim"));
    keepers_await_none();
}

TEST(the_check_sees_a_second_writer_and_a_changed_world) {
    Trial trial = begin(20);
    trial.job = pty_start((PtyOptions){0}, "exec $TERMARIUM run --ticks 99999999 " BUSY);
    await_saved_tick("victim", 100);
    assert_int_equal(shell("rm state/termarium/runs/victim/*lock")->status, 0);
    Pty *pty = viewer_start("--set fertility=0.9 " BUSY);
    for (double deadline = 0; trial.setbacks == 0; look(&trial, pty))
        patience(&deadline, "a save that goes back in time");
    pty_close(trial.job);
    pty_type(pty, "q");
    pty_await_exit(pty);
    pty_close(pty);
    assert_false(matches_unbroken_run("victim"));
    keepers_await_none();
}
