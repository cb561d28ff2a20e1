/* What is made of tmux's answers, as tmux 3.3 gives them. */
#include "support/support.h"

#include "termarium/term/tmux.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define XTERM(window) "client\t/dev/pts/1\t0\t1\tbpaste,title\t" window " \tXTerm(379)\n"
#define KITTY "client\t/dev/pts/12\t0\t1\tbpaste,title\t@1 \tkitty(0.26.5)\n"
#define ASCII(window) "client\t/dev/pts/3\t0\t0\tbpaste,RGB\t" window " \t\n"
#define CONTROL(windows) "client\tclient-77\t1\t0\t\t" windows " \t\n"

static const char terminfo[] = "Terminal 0: xterm-256color for /dev/pts/1, flags=0x21:\n"
                               " 208: setrgbf: [missing]\n"
                               "Terminal 1: xterm-kitty for /dev/pts/12, flags=0x30:\n"
                               " 208: setrgbf: (string) \\033[38:2:%p1%d:%p2%d:%p3%dm\n";

/* With a new pty as standard input meanwhile. The pane is on that, unless another is named. */
static void hear_more(TmuxWatch *watch, const char *other_tty, uint32_t viewers,
                      const char *clients, const char *terminals) {
    const int input = dup(STDIN_FILENO);
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    assert_true(slave >= 0 && dup2(slave, STDIN_FILENO) == STDIN_FILENO);
    Sentence answer = sentence_format("pane\t%s\t@1\t%u\t01\t3.3a\n%s%s",
                                      other_tty != NULL ? other_tty : ptsname(master), viewers,
                                      clients, terminals);
    tmux_watch_hear(watch, answer.text);
    dup2(input, STDIN_FILENO);
    close(input);
    close(slave);
    close(master);
}

static TmuxWatch hear(const char *other_tty, uint32_t viewers, const char *clients) {
    TmuxWatch watch = {0};
    hear_more(&watch, other_tty, viewers, clients, terminfo);
    return watch;
}

static Look look_for(TmuxClues tmux, const char *terminal) {
    setenv("TERM", "xterm-256color", 1);
    setenv("TMUX", "socket", 1);
    setenv("TMUX_PANE", "%0", 1);
    const Clues clues = {.utf8 = true,
                         .terminfo_colours = 256,
                         .tmux = tmux,
                         .terminal = label_format("%s", terminal)};
    const Look look = detect_look(clues).look;
    unsetenv("TMUX");
    return look;
}

TEST(the_clients_that_show_the_pane_decide_whether_and_how_it_is_drawn) {
    static const struct {
        const char *clients;
        uint32_t viewers;
        bool hidden;
        Look look;
    } cases[] = {{"", 0, true, {COLOURS_TRUE, GLYPHS_BRAILLE}},
                 {XTERM("@1"), 1, false, {COLOURS_256, GLYPHS_BRAILLE}},
                 {XTERM("@11"), 0, true, {COLOURS_TRUE, GLYPHS_BRAILLE}},
                 {KITTY, 1, false, {COLOURS_TRUE, GLYPHS_SEXTANTS}},
                 {KITTY XTERM("@1"), 2, false, {COLOURS_TRUE, GLYPHS_BRAILLE}},
                 {ASCII("@1"), 1, false, {COLOURS_TRUE, GLYPHS_ASCII}},
                 {ASCII("@1") KITTY, 2, false, {COLOURS_TRUE, GLYPHS_ASCII}},
                 {ASCII("@2") KITTY, 1, false, {COLOURS_TRUE, GLYPHS_SEXTANTS}},
                 {CONTROL("@0 @1 @2"), 0, false, {COLOURS_TRUE, GLYPHS_BRAILLE}},
                 {CONTROL("@2 @10"), 0, true, {COLOURS_TRUE, GLYPHS_BRAILLE}}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        const TmuxWatch watch = hear(NULL, cases[index].viewers, cases[index].clients);
        const Look look = look_for(watch.clues, "tmux 3.3a");
        if (watch.hidden != cases[index].hidden || look.colours != cases[index].look.colours ||
            look.glyphs != cases[index].look.glyphs)
            fail_msg("case %u is wrong", index);
    }
}

TEST(terminfo_is_needed_again_only_when_a_client_is_new) {
    TmuxWatch watch = hear(NULL, 2, KITTY XTERM("@1"));
    hear_more(&watch, NULL, 1, KITTY XTERM("@2"), "");
    assert_int_equal(watch.clues.has_rgb, ANSWER_YES);
    hear_more(&watch, NULL, 0, XTERM("@2"), "");
    assert_true(watch.hidden && watch.asked == 0);
    hear_more(&watch, NULL, 1, KITTY XTERM("@2"), "");
    assert_true(watch.hidden && watch.asked < 0);
    hear_more(&watch, NULL, 1, KITTY XTERM("@2"), terminfo);
    assert_true(!watch.hidden && watch.clues.has_rgb == ANSWER_YES);
}

TEST(a_terminal_that_only_inherited_the_variables_is_judged_by_itself) {
    static const char *const panes[] = {"/dev/pts/99999", ""};
    for (uint32_t index = 0; index < COUNT_OF(panes); index++) {
        const TmuxWatch watch = hear(panes[index], 0, ASCII("@1"));
        assert_false(watch.hidden);
        assert_int_equal(look_for(watch.clues, "").colours, COLOURS_256);
        assert_int_equal(look_for(watch.clues, "").glyphs, GLYPHS_BRAILLE);
    }
    /* The server has gone, so only the terminal can tell. */
    assert_int_equal(look_for((TmuxClues){0}, "kitty(0.40.0)").glyphs, GLYPHS_OCTANTS);
}
