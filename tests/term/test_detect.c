/* What is made of a terminal's answers. */
#include "support/pty.h"
#include "support/support.h"

#include "termarium/term/detect.h"

#include <stdlib.h>
#include <string.h>

#define WATCH "exec $TERMARIUM --seed 1 --size 800x500 --set warm_up=500 --colors truecolor"

/* `tmux` is its version, or NULL outside it. */
static GlyphSet glyphs_for(const char *terminal, const char *tmux) {
    Clues clues = {.utf8 = true, .terminfo_colours = 256};
    setenv("TERM", "xterm-256color", 1);
    setenv("TMUX", tmux != NULL ? "socket" : "", 1);
    setenv("TMUX_PANE", "%0", 1);
    if (tmux != NULL)
        clues.tmux = (TmuxClues){.has_rgb = ANSWER_YES,
                                 .version = label_format("%s", tmux),
                                 .terminal = label_format("%s", terminal)};
    const Input answer = {.type = INPUT_STRING_REPLY,
                          .name = label_format(">|%s", tmux != NULL ? "tmux" : terminal)};
    assert_true(probe_listen(&clues, &answer));
    const GlyphSet glyphs = detect_look(clues).look.glyphs;
    unsetenv("TMUX");
    return glyphs;
}

TEST(finer_blocks_are_chosen_only_where_they_are_known_to_be_drawn) {
    static const struct {
        const char *terminal, *tmux;
        GlyphSet glyphs;
    } cases[] = {{"", NULL, GLYPHS_BRAILLE},
                 {"XTerm(379)", NULL, GLYPHS_BRAILLE},
                 {"tmux 3.5a", NULL, GLYPHS_BRAILLE},
                 {"kitty(", NULL, GLYPHS_BRAILLE},
                 {"kitty(0.19.2)", NULL, GLYPHS_BRAILLE},
                 {"kitty(0.5.0)", NULL, GLYPHS_BRAILLE},
                 {"kitty(0.26.5)", NULL, GLYPHS_SEXTANTS},
                 {"kitty(0.40.0)", NULL, GLYPHS_OCTANTS},
                 {"kitty(1.0.0)", NULL, GLYPHS_OCTANTS},
                 {"foot(1.13.1)", NULL, GLYPHS_SEXTANTS},
                 {"foot(1.20.2-36-g7db8e06f)", NULL, GLYPHS_OCTANTS},
                 {"ghostty 1.1.3", NULL, GLYPHS_SEXTANTS},
                 {"ghostty 1.2.0", NULL, GLYPHS_OCTANTS},
                 {"VTE(7600)", NULL, GLYPHS_SEXTANTS},
                 {"VTE(8001)", NULL, GLYPHS_OCTANTS},
                 {"WezTerm 20210502-154244-3f7122cb", NULL, GLYPHS_BRAILLE},
                 {"WezTerm 20240203-110809-5046fc22", NULL, GLYPHS_SEXTANTS},
                 {"XTerm(379)", "3.5a", GLYPHS_BRAILLE},
                 {"kitty(0.26.5)", "3.5a", GLYPHS_SEXTANTS},
                 {"kitty(0.40.0)", "3.3a", GLYPHS_SEXTANTS},
                 {"kitty(0.40.0)", "next-3.4", GLYPHS_SEXTANTS},
                 {"kitty(0.40.0)", "3.4", GLYPHS_OCTANTS}};
    for (uint32_t index = 0; index < COUNT_OF(cases); index++) {
        if (glyphs_for(cases[index].terminal, cases[index].tmux) != cases[index].glyphs)
            fail_msg("'%s' got the wrong glyphs, in case %u", cases[index].terminal, index);
    }
}

TEST(frames_are_never_synchronized_inside_a_multiplexer) {
    static const struct {
        const char *name, *term, *tmux;
        bool synchronizes;
    } cases[] = {{"kitty(0.40.0)", "xterm-kitty", "", true},
                 {"kitty(0.40.0)", "xterm-kitty", "inherited", true},
                 {"", "alacritty", "", true},
                 {"", "xterm-256color", "socket", false},
                 {"", "tmux-256color", "", false},
                 {"", "screen", "", false},
                 {"tmux 3.7c", "xterm-256color", "", false},
                 {"Zellij(4301)", "xterm-256color", "", false}};
    setenv("TMUX_PANE", "%0", 1);
    for (uint32_t trial = 0; trial < 2 * COUNT_OF(cases); trial++) {
        const uint32_t index = trial / 2;
        setenv("TERM", cases[index].term, 1);
        setenv("TMUX", cases[index].tmux, 1);
        const Input answers[] = {
            {.type = INPUT_STRING_REPLY, .name = label_format(">|%s", cases[index].name)},
            {.type = INPUT_MODE_REPLY, .name = {"2026;2"}}};
        Clues clues = {0};
        probe_listen(&clues, &answers[trial % 2]);
        probe_listen(&clues, &answers[1 - trial % 2]);
        unsetenv("TMUX");
        if (clues.synchronizes != cases[index].synchronizes)
            fail_msg("case %u", index);
    }
}

static const char *await_output(Pty *pty, const char *bytes) {
    for (double deadline = 0; pty_pump(pty), strstr(buffer_text(&pty->down.bytes), bytes) == NULL;)
        patience(&deadline, "some bytes");
    return strstr(buffer_text(&pty->down.bytes), bytes);
}

TEST(a_terminal_gets_sextants_and_synchronized_frames_once_it_has_answered_for_them) {
    static const char sextant[] = "\xf0\x9f\xac";
    Pty *pty = pty_start((PtyOptions){.mute = true}, WATCH);
    pty_await(pty, "tick ");
    pty_type(pty, "\033[?2026;0$yT");
    pty_await(pty, "Tour");
    assert_contains(buffer_text(&pty->down.bytes), "\033[>0q\033[?2026$p");
    assert_lacks(buffer_text(&pty->down.bytes), "\033[?2026h");
    assert_lacks(buffer_text(&pty->down.bytes), sextant);

    pty_type(pty, "\033P>|kitty(0.26.5)\033\\\033[?2026;2$y");
    await_output(pty, sextant);
    await_output(pty, "\033[?2026l");
    pty_type(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    bool held = false;
    for (const char *at = await_output(pty, "\033[?2026h"); at != NULL;
         at = strstr(at + 1, "\033[?2026")) {
        assert_false(held && at[7] == 'h');
        held = at[7] == 'h';
    }
    assert_false(held);
    pty_close(pty);
}

TEST(a_terminal_that_draws_lines_two_cells_wide_gets_narrow_ones) {
    Pty *pty = pty_start((PtyOptions){.mute = true}, WATCH);
    assert_lacks(pty_await(pty, "──"), "╌");
    pty_type(pty, "\033[2;3R");
    assert_lacks(pty_await(pty, "╌╌"), "─");
    pty_close(pty);
}

#define TMUX "tmux -u -S socket -f /dev/null "

TEST(inside_tmux_it_is_the_client_that_counts) {
    Pty *pty = pty_start((PtyOptions){200, 40, .mute = true},
                         "exec " TMUX "new-session 'read go; $TERMARIUM doctor; sleep 100'");
    await_output(pty, "\033[>q");
    pty_type(pty, "\033P>|kitty(0.26.5)\033\\");
    for (double deadline = 0; !strstr(shell(TMUX "display -p '#{client_termtype}'")->out, "kitty");)
        patience(&deadline, "tmux to know its client");
    pty_type(pty, "\r");
    assert_contains(pty_await(pty, "round trip"), "known to draw them");
    assert_contains(oracle_text(&pty->oracle), "kitty(0.26.5)");
    shell(TMUX "kill-server");
    pty_close(pty);
}
