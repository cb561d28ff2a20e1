/* The real program in a real tmux, on a socket of the test's own. */
#include "support/pty.h"
#include "support/support.h"

#include <string.h>

#define TMUX "tmux -u -S socket -f /dev/null "

static const char *await_screen(const char *part) {
    double deadline = 0;
    const char *screen = NULL;
    while (strstr(screen = shell(TMUX "capture-pane -p -t main:0")->out, part) == NULL)
        patience(&deadline, part);
    return screen;
}

static void send_keys(const char *keys) {
    assert_int_equal(shell(TMUX "send-keys -t main:0 %s", keys)->status, 0);
}

/* The shell ends by itself, so that a failed test leaves no server behind. */
static void start_shell(void) {
    assert_int_equal(
        shell(TMUX
              "new-session -d -s main -x 100 -y 30 'PS1=ready: timeout --foreground 200 sh -i'")
            ->status,
        0);
    await_screen("ready:");
}

/* From one capture, taken again if it falls between the clearing of the pane and its repainting. */
static uint64_t tick_in_pane(void) {
    static const char capture[] =
        TMUX "capture-pane -p -t main:0 | sed -n '1s/.*tick \\([0-9,]*\\).*/\\1/p' | tr -d ',\\n'";
    uint64_t tick = 0;
    for (double deadline = 0; !text_to_u64(shell("%s", capture)->out, &tick);)
        patience(&deadline, "a tick in the pane");
    return tick;
}

/* Returns the tick at which the picture stands. */
static uint64_t await_stillness(void) {
    uint64_t tick = 0;
    uint32_t unchanged = 0;
    for (double deadline = 0; unchanged < 100; patience(&deadline, "drawing to stop")) {
        const uint64_t now = tick_in_pane();
        unchanged = now == tick ? unchanged + 1 : 0;
        tick = now;
    }
    return tick;
}

TEST(a_hidden_pane_is_not_drawn_but_its_world_goes_on) {
    start_shell();
    send_keys("'$TERMARIUM --seed 5 --size 800x500' Enter");
    uint64_t frozen = await_stillness();
    Pty *client = pty_start((PtyOptions){0}, "exec " TMUX "attach");
    for (uint32_t round = 0; round < 2; round++) {
        uint64_t tick = 0;
        for (double deadline = 0; (tick = tick_in_pane()) == frozen; pty_pump(client))
            patience(&deadline, "drawing to resume");
        assert_true(tick > frozen + 15);
        if (round == 0) {
            shell(TMUX "new-window -t main:1 'timeout --foreground 200 cat'");
            frozen = await_stillness();
            shell(TMUX "kill-window -t main:1");
        }
    }
    /* This client's terminal is not known to have RGB. */
    assert_contains(shell(TMUX "capture-pane -p -e -t main:0")->out, "[48;5;");
    send_keys("q");
    await_screen("is saved at tick");
    shell(TMUX "kill-server");
    pty_close(client);
}

TEST(a_visit_in_tmux_leaves_the_shell_as_it_was) {
    start_shell();
    send_keys("'stty -g >before; $TERMARIUM --seed 5 --size 800x500' Enter");
    await_screen("seed 5");
    send_keys("Space n");
    await_screen("Senses");
    assert_contains(await_screen("paused"), "▄");
    assert_contains(shell(TMUX "capture-pane -p -e -t main:0")->out, "[48;2;");

    shell(TMUX "resize-window -t main:0 -x 60 -y 12");
    send_keys("C-z");
    await_screen("Stopped");
    send_keys("'stty -g >stopped; fg' Enter");
    await_screen("paused");
    send_keys("':save kept' Enter");
    await_screen("Saved to kept");
    send_keys("q");
    /* An old prompt shows again before the viewer has stopped discarding input. */
    await_screen("is saved at tick");
    send_keys("'echo exit $?; stty -g >after; echo done$?' Enter");
    assert_contains(await_screen("done0"), "exit 0");
    assert_string_equal(
        shell(TMUX "display -p -t main:0 '#{alternate_on}#{cursor_flag}#{wrap_flag}'")->out,
        "011\n");
    assert_int_equal(
        shell("cmp before stopped && cmp before after && $TERMARIUM info kept")->status, 0);
    shell(TMUX "kill-server");
}
