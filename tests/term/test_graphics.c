/* Finding out about pixels, and the real program with them: on a pty, and through a real tmux. */
#include "support/glass.h"
#include "support/pty.h"
#include "support/stage.h"
#include "support/support.h"

#include "termarium/term/graphics.h"
#include "ui/terminal/budget.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#define KITTY(version) "\033P>|kitty(" version ")\033\\\033_Gi=31;OK\033\\\033[?62;c"
#define XTERM "\033P>|XTerm(379)\033\\\033[?63;1;2;4;6c\033[?1;0;1024S"
#define ZELLIJ "\033P>|Zellij(4301)\033\\\033[?2026;2$y\033[?62;4c"
#define WATCH "exec $TERMARIUM aquarium --seed 1 --glyphs pixels"
#define TMUX "tmux -u -S socket -f conf "

enum { COLUMNS = 70, ROWS = 16 };
static const CellSize cell = {4, 8};

static void listen(void *clues, const Input *input) {
    assert_true(probe_listen(clues, input));
}

/* A byte at a time. */
static GraphicsVerdict verdict_after(const char *answers, CellSize window_cell) {
    Clues clues = {.utf8 = true};
    Decoder *decoder = decoder_create(listen, &clues);
    for (const char *at = answers; *at != '\0'; at++)
        decoder_feed(decoder, (const uint8_t *)at, 1, 0);
    decoder_destroy(decoder);
    return detect_graphics(&clues, (TtySize){80, 24, 2, window_cell});
}

TEST(answers_decide_the_protocol) {
    static const struct {
        const char *answers;
        CellSize window_cell;
        Graphics expected;
    } rows[] = {{KITTY("0.26.5"), {8, 17}, {PROTOCOL_KITTY, {8, 17}, true, 0}},
                {"\033_Gi=31;OK\033\\\033[?62;4c", {8, 17}, {PROTOCOL_KITTY, {8, 17}, false, 0}},
                {XTERM, {8, 17}, {PROTOCOL_SIXEL, {8, 17}, true, 1024}},
                {"\033[?61;4c\033[6;20;10t", {0, 0}, {PROTOCOL_SIXEL, {10, 20}, false, 256}},
                {"\033[?61;4c\033[6;20;10t", {11, 21}, {PROTOCOL_SIXEL, {10, 20}, false, 256}},
                {"\033[?61;4c", {0, 0}, {0}},
                {"\033[?61;4c\033[6;2000000000;2000000000t", {8, 17}, {0}},
                {"\033[?61;4c\033[?1;0;4S", {8, 17}, {0}},
                {"\033[?4;14;42c", {8, 17}, {0}},
                {"\033_Gi=31;ENOTSUPPORTED\033\\\033[?62c", {8, 17}, {0}},
                {ZELLIJ, {8, 17}, {0}},
                {"\033P>|tmux 3.6a\033\\\033[?1;2;4c", {8, 17}, {0}}};
    setenv("TERM", "xterm-256color", 1);
    for (uint32_t row = 0; row < COUNT_OF(rows); row++) {
        const GraphicsVerdict verdict = verdict_after(rows[row].answers, rows[row].window_cell);
        if (!graphics_equal(verdict.graphics, rows[row].expected))
            fail_msg("row %u: %s", row, verdict.reason);
    }
    setenv("TERM", "screen-256color", 1);
    assert_string_equal(graphics_questions(&(Clues){0}), "");
}

/* libvterm's own answers are not sent: these are, and one to each status query. */
typedef struct {
    Pty *pty;
    Glass *glass;
    const char *answers;
    size_t seen, answered;
} Window;

static Window window_open(const char *answers, const char *line) {
    /* The shell waits for the size in pixels. */
    Pty *pty = pty_start((PtyOptions){COLUMNS, ROWS, .mute = true},
                         sentence_format("read go; %s", line).text);
    ioctl(pty->master, TIOCSWINSZ, &(struct winsize){ROWS, COLUMNS, COLUMNS * 4, ROWS * 8});
    pty_type(pty, "\n");
    return (Window){pty, glass_open(COLUMNS, ROWS, cell), .answers = answers};
}

static void window_close(Window *window) {
    pty_close(window->pty);
    glass_close(window->glass);
}

static void pump(Window *window) {
    pty_pump(window->pty);
    const Wire *down = &window->pty->down;
    const size_t arrived = down->arrived;
    glass_feed(window->glass, buffer_text(&down->bytes) + window->seen, arrived - window->seen);
    window->seen = arrived;
    for (; window->answered + 4 <= arrived; window->answered++) {
        const char *at = buffer_text(&down->bytes) + window->answered;
        if (memcmp(at, "\033[5n", 4) == 0)
            pty_type(window->pty, "\033[0n");
        else if (memcmp(at, "\033[>0", 4) == 0 || memcmp(at, "\033[>q", 4) == 0)
            pty_type(window->pty, window->answers);
    }
}

static uint32_t cells_with_pixels(const Glass *glass) {
    uint32_t count = 0;
    for (int32_t index = 0; index < COLUMNS * ROWS; index++)
        count += glass_cell(glass, index % COLUMNS, index / COLUMNS)[0] >> 24 != 0;
    return count;
}

static void await_picture(Window *window) {
    for (double deadline = 0; pump(window), cells_with_pixels(window->glass) < 400;)
        patience(&deadline, "a picture");
}

static void await_text(Window *window, const char *text) {
    for (double deadline = 0; pump(window), !strstr(oracle_text(&window->glass->oracle), text);)
        patience(&deadline, text);
}

static void await_clear(Window *window) {
    for (double deadline = 0; pump(window), !glass_is_clear(window->glass);)
        patience(&deadline, "the picture to go");
}

TEST(no_picture_outlasts_the_program) {
    static const int endings[] = {0, SIGTERM, SIGABRT};
    for (uint32_t trial = 0; trial < 2 * COUNT_OF(endings); trial++) {
        Window window =
            window_open(trial % 2 ? XTERM : KITTY("0.26.5"), "ulimit -c 0; " WATCH " --new");
        await_picture(&window);
        window.glass->forgiving = true;
        if (endings[trial / 2] == 0)
            pty_type(window.pty, "q");
        else
            kill(window.pty->child, endings[trial / 2]);
        await_clear(&window);
        pty_await_exit(window.pty);
        pump(&window);
        assert_true(glass_is_clear(window.glass));
        pty_assert_restored(window.pty);
        window_close(&window);
    }
}

TEST(the_picture_goes_while_it_is_suspended) {
    Window window = window_open(KITTY("0.26.5"), "PS1=ready: exec sh -i");
    pty_type(window.pty, "$TERMARIUM aquarium --glyphs pixels\n");
    await_picture(&window);
    window.glass->forgiving = true;
    pty_type(window.pty, "\032");
    await_text(&window, "Stopped");
    assert_true(glass_is_clear(window.glass));
    window.glass->forgiving = false;
    pty_type(window.pty, "fg; exit\n");
    await_picture(&window);
    pty_type(window.pty, "q");
    pty_await_exit(window.pty);
    window_close(&window);
}

TEST(a_recording_is_made_of_text_and_pixels_come_back_after_it) {
    Window window = window_open(KITTY("0.26.5"), WATCH);
    await_picture(&window);
    pty_type(window.pty, ":record a.cast\r");
    await_clear(&window);
    pty_type(window.pty, ":record\r");
    await_picture(&window);
    assert_lacks(buffer_text(read_whole(scratch("a.cast").text)), "a=t");
    window_close(&window);
}

TEST(pixels_keep_to_the_cap) {
    enum { CAP = 40000, FPS = 30, SECONDS = 6 };
    Stage *stage = stage_open(make_world("aquarium", 1, ""), COLUMNS, ROWS);
    Glass *glass = glass_open(COLUMNS, ROWS, cell);
    stage_type(stage, ":set glyphs pixels\r");
    viewer_set_graphics(stage->viewer, (Graphics){PROTOCOL_SIXEL, cell, true, 1024});
    encoder_forget(&stage->encoder);
    Link link = link_open(0);
    link.cap = CAP;
    for (uint32_t frame = 0; frame < SECONDS * FPS; frame++) {
        stage->now += 1.0 / FPS;
        viewer_advance(stage->viewer, stage->now, INFINITY);
        const EncodeOptions options =
            budget_frame(stage->viewer, &link, stage->now, stage->encoder.demand, false);
        if (options.budget == 0)
            continue;
        Buffer sent = {0};
        encoder_encode(&stage->encoder, viewer_render(stage->viewer), options, &sent);
        link_send(&link, sent.length, stage->now);
        glass_feed(glass, sent.bytes, sent.length);
        buffer_free(&sent);
        /* A burst, a loan and a tile may come early. */
        assert_between((double)link.sent, 0, CAP * (stage->now + 1));
    }
    assert_true(link.sent > CAP * SECONDS / 2 && glass->pictures > 6);
    glass_close(glass);
    stage_close(stage);
}

TEST(a_terminal_without_them_is_told_so_and_gets_text) {
    Window window = window_open("\033[?62;22c", WATCH " --fps 5");
    await_text(&window, "Text instead of pixels: the terminal reports neither");
    assert_int_equal(window.glass->pictures, 0);
    window_close(&window);
}

TEST(doctor_says_when_they_are_possible) {
    Window window = window_open(XTERM, "exec $TERMARIUM doctor");
    await_text(&window, "--glyphs pixels");
    assert_contains(buffer_text(&window.pty->down.bytes), "sixel");
    window_close(&window);
}

TEST(doctor_does_not_believe_that_zellij_has_them) {
    Window window = window_open(ZELLIJ, "$TERMARIUM doctor; echo ended");
    await_text(&window, "ended");
    const char *said = buffer_text(&window.pty->down.bytes);
    assert_contains(said, "cannot carry them");
    assert_contains(said, "as they arrive");
    assert_lacks(said, "--glyphs pixels");
    window_close(&window);
}

static Window open_in_tmux(const char *answers, const char *passthrough) {
    scratch_write("conf", sentence_format("set -g status off\nset -g destroy-unattached on\n"
                                          "set -as terminal-features ',*:RGB'\n"
                                          "set -g default-terminal tmux-256color\n"
                                          "set -gq allow-passthrough %s\n",
                                          passthrough)
                              .text);
    Window window = window_open(answers, "exec " TMUX "new 'read go; (" WATCH
                                         " --fps 5); echo ended; read end'");
    for (double deadline = 0;
         pump(&window), !strchr(shell(TMUX "display -p '#{client_termtype}'")->out, '(');)
        patience(&deadline, "tmux to know its client");
    pty_type(window.pty, "\r");
    return window;
}

static void quit_in_tmux(Window *window) {
    window->glass->forgiving = true;
    pty_type(window->pty, "q");
    await_text(window, "ended");
    await_clear(window);
    /* The next client must not reach this server while it dies. */
    shell(TMUX "kill-server; rm socket");
    window_close(window);
}

TEST(tmux_carries_them_to_a_terminal_with_placeholders) {
    Window window = open_in_tmux("\033P>|kitty(0.35.2)\033\\", "on");
    await_picture(&window);
    assert_true(window.glass->images[0].by_placeholders);
    quit_in_tmux(&window);
}

TEST(tmux_that_cannot_carry_them_says_why) {
    static const char *const rows[][3] = {
        {"\033P>|kitty(0.35.2)\033\\", "off", "allow-passthrough"},
        {"\033P>|XTerm(379)\033\\", "on", "tmux carries them only"}};
    for (uint32_t row = 0; row < COUNT_OF(rows); row++) {
        Window window = open_in_tmux(rows[row][0], rows[row][1]);
        await_text(&window, rows[row][2]);
        assert_int_equal(window.glass->pictures, 0);
        quit_in_tmux(&window);
    }
}
