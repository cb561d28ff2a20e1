/* The real program on a pty: each way of ending, and each fault that terminal programs are known
 * for. */
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/term/link.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define WATCH "$TERMARIUM --seed 1 --size 800x500 --set warm_up=500 "

static void await_tick(Pty *pty, uint64_t tick) {
    for (double deadline = 0; pty_number_after(pty, "tick ") < tick;)
        patience(&deadline, "the world to advance");
}

TEST(every_way_of_ending_restores_the_terminal) {
    static const struct {
        const char *keys;
        int signal;
        bool clean;
    } endings[] = {{"q", 0, true},       {"\003", 0, true},   {":se\003", 0, true},
                   {"", SIGINT, true},   {"", SIGTERM, true}, {"", SIGHUP, true},
                   {"", SIGSEGV, false}, {"", SIGABRT, false}};
    for (uint32_t index = 0; index < COUNT_OF(endings); index++) {
        Pty *pty = pty_start((PtyOptions){.delay = 0.01}, "ulimit -c 0; exec " WATCH "--mouse");
        await_tick(pty, 5);
        pty_type(pty, endings[index].keys);
        kill(pty->child, endings[index].signal);
        const int status = pty_await_exit(pty);
        assert_true(endings[index].clean
                        ? status == 0
                        : WIFSIGNALED(status) && WTERMSIG(status) == endings[index].signal);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

TEST(a_vanished_terminal_ends_it_even_with_no_signal) {
    for (uint32_t paused = 0; paused < 2; paused++) {
        /* Under a shell that keeps the hang-up to itself. */
        Pty *pty = pty_start((PtyOptions){0}, "trap : HUP; " WATCH "; echo $? >status");
        pty_await(pty, "Population");
        pty_type(pty, paused ? " " : "5");
        pty_await(pty, paused ? "paused" : "▶▶");
        close(pty->master);
        pty->master = -1;
        pty_await_exit(pty);
        assert_string_equal(shell("cat status")->out, "0\n");
        pty_close(pty);
    }
}

TEST(a_terminal_that_never_answers_is_not_waited_for) {
    Pty *pty = pty_start((PtyOptions){.mute = true}, "exec " WATCH);
    await_tick(pty, 60);
    pty_type(pty, "?");
    pty_await(pty, "Pause or play");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

/* Each is awaited, since keys come first, and saves asked for faster than a disk takes them pile
 * up. */
static uint64_t tick_of_new_save(const Pty *pty) {
    static const char save[] = ":save progress\r";
    assert_int_equal(write(pty->master, save, strlen(save)), strlen(save));
    const Outcome *info = NULL;
    for (double deadline = 0; (info = shell("$TERMARIUM info progress --json"))->status != 0;)
        patience(&deadline, "a save");
    uint64_t tick = 0;
    assert_true(text_to_u64(json_value(info->out, "tick").text, &tick));
    assert_int_equal(shell("rm progress")->status, 0);
    return tick;
}

TEST(a_terminal_that_stops_reading_stalls_neither_the_world_nor_the_keys) {
    Pty *pty = pty_start((PtyOptions){.mute = true, .columns = 200, .rows = 60},
                         "exec " WATCH "--speed max --colors truecolor");
    /* Nothing is read from here on, and the first frame alone overfills a pty. */
    struct termios modes;
    for (double deadline = 0; tcgetattr(pty->slave, &modes), modes.c_lflag & ICANON;)
        patience(&deadline, "the viewer to take the terminal");
    for (double deadline = 0; tick_of_new_save(pty) < 1000;)
        patience(&deadline, "a thousand ticks");
    assert_int_equal(write(pty->master, "\003", 1), 1);
    int status = -1;
    for (double deadline = 0; waitpid(pty->child, &status, WNOHANG) == 0;)
        patience(&deadline, "Ctrl-C");
    pty->child = 0;
    assert_int_equal(status, 0);
    pty_close(pty);
}

enum { SLOW_RATE = 30000, MOST_QUEUED = 10000 };

/* On a made-up clock, with frames of twice what the link carries. Returns the most bytes queued. */
static double peak_on_slow_link(Link *link) {
    enum { FRAME = 2000, FRAMES_A_SECOND = 30, STEPS_A_FRAME = 10, STEPS = 3000 };
    const double delay = 0.05;
    double answers[STEPS], busy_until = 0, peak = 0;
    uint32_t asked = 0, answered = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        const double now = (double)step / (FRAMES_A_SECOND * STEPS_A_FRAME);
        for (; answered < asked && answers[answered] <= now; answered++)
            link_answered(link, now);
        const size_t budget = link_budget(link, now, 1.0 / FRAMES_A_SECOND, FRAME_ROUTINE);
        if (step % STEPS_A_FRAME != 0 || budget == 0)
            continue;
        const size_t bytes = budget < FRAME ? budget : FRAME;
        busy_until = fmax(busy_until, now) + (double)bytes / SLOW_RATE;
        if (link_send(link, bytes, now))
            answers[asked++] = busy_until + 2 * delay;
        peak = fmax(peak, (busy_until + delay - now) * SLOW_RATE);
    }
    return peak;
}

TEST(pacing_fills_a_slow_link_and_never_queues_much) {
    Link paced = link_open(0);
    assert_between(peak_on_slow_link(&paced), 1000, MOST_QUEUED);
    assert_between((double)paced.sent / 10, 0.8 * SLOW_RATE, 1.1 * SLOW_RATE);
    Link unpaced = link_open(0);
    unpaced.relayed = true;
    assert_true(peak_on_slow_link(&unpaced) > 10 * MOST_QUEUED);
}

/* A stall of either process makes a brief peak, so this asks only that the queue comes back down.
 */
TEST(the_viewer_paces_itself_on_a_slow_link) {
    Pty *pty = pty_start((PtyOptions){160, 48, .rate = SLOW_RATE, .delay = 0.05},
                         "exec $TERMARIUM --seed 1 --colors truecolor");
    await_tick(pty, 300);
    for (double deadline = 0; pty->down.bytes.length - pty->down.arrived > MOST_QUEUED / 2;
         patience(&deadline, "the queue to drain"))
        pty_pump(pty);
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

/* The meter shows while the limit's own control is chosen. */
static Sentence keys_to_meter(void) {
    Stage *stage = stage_open(make_garden(1, "size=400x300 warm_up=0"), 160, 48);
    Sentence keys = {"\t\033[F"};
    const char *text = stage_type(stage, keys.text);
    for (uint32_t presses = 0; strstr(text, " KB/s") == NULL && presses < 100; presses++) {
        text = stage_type(stage, "k");
        text_append(keys.text, sizeof keys.text, "k");
    }
    stage_close(stage);
    return keys;
}

/* With no limit, the meter would read several times as much. */
TEST(the_viewer_settles_at_its_bandwidth_limit) {
    Pty *pty = pty_start((PtyOptions){160, 48, .mute = true},
                         "exec " WATCH "--colors truecolor --max-bandwidth 10");
    pty_await(pty, "tick ");
    pty_type(pty, keys_to_meter().text);
    pty_await(pty, " 10 of 10 KB/s");
    pty_close(pty);
}

TEST(paused_it_falls_silent_and_sleeps) {
    Pty *pty = pty_start((PtyOptions){0}, "exec " WATCH);
    await_tick(pty, 10);
    pty_type(pty, " ");
    pty_await(pty, "paused");
    uint32_t quiet = 0;
    uint64_t activity = 0;
    for (double deadline = 0; quiet < 100; patience(&deadline, "silence")) {
        pty_pump(pty);
        const uint64_t now =
            pty->down.bytes.length + pty_process_figure(pty, "voluntary_ctxt_switches");
        quiet = now == activity ? quiet + 1 : 0;
        activity = now;
    }
    assert_contains(buffer_text(read_whole(path_format("/proc/%d/stat", pty->child).text)), ") S ");
    pty_close(pty);
}

TEST(it_starts_in_any_locale_and_terminal_with_the_right_look) {
    static const struct {
        const char *environment, *wanted, *unwanted;
        bool ascii;
    } cases[] = {{"LC_ALL=C", "48;5;", "48;2;3", true},
                 {"LC_ALL=xx_YY.UTF-8 COLORTERM=truecolor", "48;2;3", "48;5;", false},
                 {"LC_ALL=xx_YY.ISO-8859-1 COLORTERM=truecolor", "48;2;3", "48;5;", true},
                 {"TERM=vt100", "Population", ";40m", true},
                 {"TERM=linux", ";40m", "\xe2\xa0", false},
                 {"TERM=no-such-terminal", ";40m", "48;5;", false},
                 {"-u TERM", ";40m", "48;5;", false},
                 {"TERM=screen-256color STY=1 COLORTERM=truecolor", "48;5;", "\033P", false},
                 {"NO_COLOR=1 COLORTERM=truecolor", "\xe2\xa0", "48;", false}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        Pty *pty = pty_start((PtyOptions){.mute = true},
                             path_format("exec env %s " WATCH, cases[index].environment).text);
        pty_await(pty, "Population");
        pty_type(pty, "n");
        pty_await(pty, "? help");
        pty_type(pty, "m");
        pty_await(pty, "[Muller]");
        const char *output = buffer_text(&pty->down.bytes);
        assert_contains(output, cases[index].wanted);
        assert_lacks(output, cases[index].unwanted);
        assert_int_equal(strchr(output, '\xe2') == NULL && strchr(output, '\xc2') == NULL &&
                             strchr(output, '\xc3') == NULL,
                         cases[index].ascii);
        pty_close(pty);
    }
    Pty *pty = pty_start((PtyOptions){0}, "TERM=dumb exec " WATCH);
    assert_int_equal(WEXITSTATUS(pty_await_exit(pty)), 2);
    assert_contains(buffer_text(&pty->down.bytes), "TERM=dumb cannot move the cursor");
    pty_close(pty);
}

TEST(a_terminal_that_keeps_rgb_when_asked_gets_truecolour) {
    Pty *pty = pty_start((PtyOptions){.mute = true}, "exec " WATCH);
    pty_await(pty, "Population");
    pty_type(pty, "\033P1$r0;48:2::1:2:3m\033\\\033[?62c");
    for (double deadline = 0;
         pty_pump(pty), strstr(buffer_text(&pty->down.bytes), "38;2;") == NULL;)
        patience(&deadline, "truecolour");
    pty_close(pty);
}

TEST(resizing_repaints_everything_and_tiny_panes_are_fine) {
    static const int32_t sizes[][2] = {{1, 1}, {500, 150}, {80, 2}, {3, 40}, {81, 25}};
    Pty *pty = pty_start((PtyOptions){1, 1, .mute = false}, "exec " WATCH);
    for (double deadline = 0;
         pty_pump(pty), strstr(buffer_text(&pty->down.bytes), "48;5;") == NULL;)
        patience(&deadline, "one cell");
    for (uint32_t index = 0; index < COUNT_OF(sizes); index++) {
        const size_t before = pty->down.bytes.length;
        pty_resize(pty, sizes[index][0], sizes[index][1]);
        for (double deadline = 0;
             index > 0 && strstr(buffer_text(&pty->down.bytes) + before, "\033[2J") == NULL;
             pty_pump(pty))
            patience(&deadline, "a fresh screen");
    }
    pty_await(pty, "Controls");
    pty_type(pty, "l");
    pty_await(pty, "? help");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
}

TEST(the_doctor_says_what_it_found_and_what_would_help) {
    Pty *pty = pty_start((PtyOptions){.columns = 200, .rows = 40},
                         "LC_ALL=C SSH_TTY=x exec $TERMARIUM doctor");
    assert_int_equal(pty_await_exit(pty), 0);
    const char *text = oracle_text(&pty->oracle);
    static const char *const parts[] = {
        "Test card", "the locale is not UTF-8", "export LC_ALL=C.UTF-8", "200 KB/s", "round trip",
        "200x40"};
    for (uint32_t part = 0; part < COUNT_OF(parts); part++)
        assert_contains(text, parts[part]);
    pty_assert_restored(pty);
    pty_close(pty);
    assert_contains(shell("SSH_TTY=x TERM=xterm-256color $TERMARIUM doctor --json")->out,
                    "SetEnv COLORTERM=truecolor");
}
