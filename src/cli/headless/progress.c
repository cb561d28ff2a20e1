#include "progress.h"

#include "termarium/base/buffer.h"
#include "termarium/base/clock.h"
#include "termarium/base/signals.h"
#include "termarium/ui/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

/* In seconds. */
#define QUIET_START 0.5
#define REDRAW 0.2

enum { LONGEST_BAR = 30, SHORTEST_BAR = 5 };

volatile sig_atomic_t interruption;

static void note_interruption(int number) {
    interruption = number;
}

void catch_interruptions(void) {
    ending_signals_handle(note_interruption, 0);
}

void pass_on_interruption(void) {
    if (interruption != 0) {
        signal((int)interruption, SIG_DFL);
        raise((int)interruption);
    }
}

Console console_of(FILE *stream) {
    const Look look = detect_look(terminal_clues()).look;
    struct winsize size = {0};
    const bool sized = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return (Console){stream, sized ? size.ws_col : 80, look.glyphs != GLYPHS_ASCII,
                     isatty(fileno(stream)) && look.colours <= COLOURS_256};
}

Progress progress_start(void) {
    const double now = clock_now();
    return (Progress){.wanted = isatty(STDERR_FILENO) && !terminal_is_dumb(),
                      .start = now,
                      .due = now + QUIET_START};
}

void progress_show(Progress *progress, double share, const char *text) {
    const double now = clock_now();
    progress->due = now + REDRAW;
    /* A job in the background must not write over the prompt. */
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    if (foreground >= 0 && foreground != getpgrp())
        return;
    char words[160] = "";
    if (share > 0)
        text_format(words, sizeof words, "%3.0f%%  %s left  ", floor(share * 100),
                    label_duration((now - progress->start) * (1 - share) / share).text);
    text_append(words, sizeof words, "%s", text);
    const Console console = console_of(stderr);
    const int32_t columns = console.columns - 1;
    const int32_t room = min_i32(columns - text_width(words) - 1, LONGEST_BAR);
    const bool blocks = console.blocks;
    Buffer line = {0};
    for (int32_t cell = 0; !isnan(share) && room >= SHORTEST_BAR && cell < room; cell++)
        buffer_add_text(&line, cell + 0.5 < share * room ? (blocks ? "█" : "#")
                               : blocks                  ? "░"
                                                         : "-");
    fprintf(stderr, "\r%s%s%.*s\033[K", buffer_text(&line), line.length > 0 ? " " : "", columns,
            words);
    buffer_free(&line);
    progress->showing = true;
}

void progress_clear(Progress *progress) {
    if (progress->showing)
        fputs("\r\033[K", stderr);
    progress->showing = false;
}
