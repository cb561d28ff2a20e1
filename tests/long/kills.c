#include "support/pty.h"
#include "support/support.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* With a save every few milliseconds, most kills land inside one. */
TEST(two_hundred_kills_lose_no_finished_save) {
    enum { KILLS = 200 };
    static const char world[] = "--seed 31 --size 800x500";
    assert_int_equal(shell("$TERMARIUM run --new --name victim --ticks 1 %s", world)->status, 0);
    Rng rng = {31};
    uint32_t mid_save = 0;
    uint32_t journalled = 0;
    SaveSummary before = {0};
    for (uint32_t round = 0; round < KILLS; round++) {
        Pty *pty = pty_start(
            (PtyOptions){0},
            round % 2 ? "exec $TERMARIUM --name victim --speed max --autosave 0.01 --disk-budget 1"
                      : "exec $TERMARIUM run --name victim --ticks 99999999 --autosave 0.01 "
                        "--disk-budget 1");
        for (uint32_t pauses = rng_below(&rng, 120); pauses > 0; pauses--, pty_pump(pty))
            usleep(1000);
        Error error;
        const uint64_t earlier = before.tick;
        assert_true(save_peek(run_save_path("victim").text, &before, &error) &&
                    before.tick >= earlier);
        pty_close(pty);
        mid_save += shell("ls state/termarium/runs/victim/*.tmp")->status == 0;
        SaveSummary whole;
        assert_true(save_peek_alone(run_save_path("victim").text, &whole, &error));
        journalled += whole.tick < before.tick;
        const Outcome *outcome = shell("$TERMARIUM run --name victim --ticks 0 --json");
        uint64_t tick = 0;
        assert_int_equal(outcome->status, 0);
        assert_lacks(outcome->err, "damaged");
        assert_lacks(outcome->err, "journal");
        assert_true(text_to_u64(json_value(outcome->out, "tick").text, &tick) &&
                    tick >= before.tick);
    }
    const Label tick = json_value(shell("$TERMARIUM info victim --json")->out, "tick");
    const Label hash = json_value(shell("$TERMARIUM info victim --json")->out, "hash");
    assert_string_equal(
        json_value(shell("$TERMARIUM run --json --ticks %s %s", tick.text, world)->out, "hash")
            .text,
        hash.text);
    printf("measured: %d kills, %u of them with a save half written and %u with a journal to "
           "replay; the run reached tick %s "
           "unchanged\n",
           KILLS, mid_save, journalled, tick.text);
    assert_true(mid_save > 0 && journalled > 0);
}
