/* What is made of a terminal's answers. */
#include "support/pty.h"
#include "support/support.h"

#include "term/cells/mosaic.h"
#include "termarium/term/backdrop.h"
#include "termarium/term/detect.h"
#include "termarium/term/encoder.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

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

TEST(zellij_stands_before_the_link_only_if_it_runs_here_and_is_the_terminal) {
    const Clues zellij = {.terminal = {"Zellij(4301)"}};
    setenv("ZELLIJ", "0", 1);
    assert_true(inside_zellij(&zellij));
    assert_false(inside_zellij(&(Clues){.terminal = {"kitty(0.40.0)"}}));
    unsetenv("ZELLIJ");
    assert_false(inside_zellij(&zellij));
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

enum { PATTERNS = 256, DARK = 0x081018, LIGHT = 0xf0e8d0 };

typedef struct {
    Look look;
    bool crisp, transparent;
    Rgb ink, ground;
} Drawing;

/* A row of cells, of which each has the dots that its column spells. */
static Screen draw_every_pattern(Drawing drawing) {
    static uint32_t ink[8 * PATTERNS];
    static Tint wash[2 * PATTERNS];
    static float cover;
    const Canvas canvas = {2 * PATTERNS, 4, wash, ink, .crisp = drawing.crisp, .cover = &cover};
    for (uint32_t dot = 0; dot < COUNT_OF(ink); dot++) {
        const uint32_t x = dot % (2 * PATTERNS);
        const uint32_t bit = dot / (2 * PATTERNS) * 2 + x % 2;
        ink[dot] = x / 2 >> bit & 1 ? drawing.ink | (drawing.crisp ? INK_SOLID : INK_PAINT) : 0;
        wash[x] = tint_from(drawing.ground);
    }
    Screen screen = {0};
    screen_resize(&screen, PATTERNS, 1);
    screen_put_canvas(&screen, 0, 0, &canvas, drawing.look, drawing.ground);
    if (drawing.transparent)
        backdrop_reveal(&screen, drawing.look, drawing.ground, drawing.ground);
    return screen;
}

enum { DRAWINGS = 8 * COLOUR_DEPTH_COUNT };

static Drawing drawing_number(uint32_t number, GlyphSet glyphs) {
    return (Drawing){{number / 8, glyphs},
                     number & 1,
                     number & 2,
                     number & 4 ? DARK : LIGHT,
                     number & 4 ? LIGHT : DARK};
}

TEST(the_octants_that_some_terminals_lack_are_drawn_with_others) {
    for (uint32_t number = 0; number < DRAWINGS; number++) {
        const Drawing drawing = drawing_number(number, GLYPHS_OCTANTS);
        Screen screen = draw_every_pattern(drawing);
        for (uint32_t pattern = 1; pattern < PATTERNS - 1; pattern++) {
            const Cell *cell = &screen.cells[pattern];
            const uint16_t dots = braille_order(pattern);
            assert_null(wcschr(L"\U0001CEA0\U0001CEA3\U0001CEA8\U0001CEAB\U0001FBE6\U0001FBE7",
                               (wchar_t)cell->glyph));
            if (drawing.transparent || drawing.look.colours >= COLOURS_16) {
                assert_true(!drawing.transparent || cell->back == BACKDROP);
                assert_int_equal(cell->dots & dots, dots);
                assert_in_range(dot_count(cell->dots ^ dots), 0, 1);
            } else if (drawing.look.colours == COLOURS_TRUE) {
                const Cell wanted = {.fore = drawing.ink, .back = drawing.ground, .dots = dots};
                /* Another glyph for the same dots counts as 1. */
                assert_in_range(cell_error(cell, &wanted), 0, 1);
                assert_int_equal(cell->glyph, mosaic_cover(mosaic_pattern(cell->dots), (Tint){0},
                                                           (Tint){0}, GLYPHS_OCTANTS)
                                                  .glyph);
            }
        }
        screen_free(&screen);
    }
}

/* Fonts and terminals take up each of these ranges as a whole. Any other glyph stands alone. */
static uint32_t range_of(uint32_t glyph) {
    static const uint32_t ranges[][2] = {{0x20, 0x7e},      {0x2580, 0x2590}, {0x2591, 0x2593},
                                         {0x2596, 0x259f},  {0x2800, 0x28ff}, {0x1fb00, 0x1fb3b},
                                         {0x1cd00, 0x1cde5}};
    for (uint32_t row = 0; row < COUNT_OF(ranges); row++) {
        if (glyph >= ranges[row][0] && glyph <= ranges[row][1])
            return ranges[row][0];
    }
    return glyph;
}

static void assert_row_has_range_of(const wchar_t *row, uint32_t glyph) {
    while (*row != '\n' && range_of((uint32_t)*row) != range_of(glyph))
        row++;
    if (*row == '\n')
        fail_msg("the card has nothing like U+%04X", glyph);
}

TEST(doctors_card_has_every_kind_of_glyph_that_a_picture_can) {
    static const wchar_t *const rows[GLYPH_SET_COUNT] = {
        L"  braille  ", L"  blocks  ", L"  ascii  ", L"  sextants  ", L"  octants  "};
    static wchar_t card[16384];
    Pty *pty = pty_start((PtyOptions){0}, "exec $TERMARIUM doctor");
    pty_await_exit(pty);
    assert_in_range(mbstowcs(card, buffer_text(&pty->down.bytes), COUNT_OF(card)), 1,
                    COUNT_OF(card) - 1);
    pty_close(pty);
    for (uint32_t trial = 0; trial < GLYPH_SET_COUNT * DRAWINGS; trial++) {
        const wchar_t *row = wcsstr(card, rows[trial / DRAWINGS]);
        assert_non_null(row);
        Drawing drawing = drawing_number(trial % DRAWINGS, trial / DRAWINGS);
        /* With no blocks to show it, worlds put letters in place of solid ink. */
        drawing.crisp &= drawing.look.glyphs != GLYPHS_ASCII;
        Screen screen = draw_every_pattern(drawing);
        for (uint32_t pattern = 0; pattern < PATTERNS; pattern++)
            assert_row_has_range_of(row, screen.cells[pattern].glyph);
        screen_free(&screen);
    }
}

#define TMUX "tmux -u -S socket -f /dev/null "

TEST(inside_tmux_it_is_the_client_that_counts) {
    Pty *pty = pty_start((PtyOptions){200, 40, .mute = true},
                         "exec " TMUX "new-session 'read go; $TERMARIUM doctor; read end'");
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
