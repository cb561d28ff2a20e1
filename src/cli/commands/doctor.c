#include "cli/cli.h"

#include "termarium/base/clock.h"
#include "termarium/store/export/table.h"
#include "termarium/term/graphics.h"
#include "termarium/term/tmux.h"
#include "termarium/term/tty.h"
#include "termarium/ui/terminal.h"
#include "termarium/ui/viewer.h"

#include <stdlib.h>

enum { CARD_WIDTH = 60 };

#define PATIENCE 1.0

typedef struct {
    Clues clues;
    bool attached;
    TtySize size;
    double round_trip; /* INFINITY if it never answered */
} Findings;

static void listen(void *clues, const Input *input) {
    probe_listen(clues, input);
}

static bool examine(Findings *findings, Error *error) {
    TmuxWatch tmux = {0};
    tmux_watch_update(&tmux, clock_now());
    tmux_watch_wait(&tmux, PATIENCE);
    tmux_watch_close(&tmux);
    *findings =
        (Findings){.clues = terminal_clues(), .attached = tty_present() && !terminal_is_dumb()};
    findings->clues.tmux = tmux.clues;
    if (!findings->attached)
        return true;
    Tty *tty = tty_open(listen, &findings->clues, error);
    if (tty == NULL)
        return false;
    findings->size = tty_size(tty);
    const Sentence questions = probe_questions(findings->clues, true, findings->size.rows);
    const bool probing = questions.text[0] != '\0';
    /* Theirs come first, so the answers are all in once the colours are known. */
    tty_send(tty, probing ? graphics_questions(&findings->clues) : "");
    tty_send(tty, questions.text);
    const double deadline = clock_now() + PATIENCE;
    while (clock_now() < deadline &&
           (!tty_link(tty)->answers || (probing && findings->clues.probed_rgb == ANSWER_UNKNOWN)) &&
           !tty_wait(tty, deadline).lost)
        continue;
    findings->round_trip = tty_link(tty)->least_trip;
    tty_close(tty);
    return true;
}

static void print_card(const Findings *findings, Look look) {
    puts("Test card");
    if (look.colours != COLOURS_NONE) {
        fputs("  truecolour  ", stdout);
        for (int32_t x = 0; x < CARD_WIDTH; x++)
            printf("\033[48;2;0;%d;%dm ", 20 + 2 * x, 40 + x);
        fputs("\033[0m\n              smooth teal, with no steps or grey\n  256         ", stdout);
        for (int32_t x = 0; x < CARD_WIDTH; x++)
            printf("\033[48;5;%dm ", 16 + x * 216 / CARD_WIDTH);
        fputs("\033[0m\n  16          ", stdout);
        for (int32_t colour = 0; colour < 16; colour++)
            printf("\033[%dm###", colour < 8 ? 30 + colour : 82 + colour);
        puts("\033[0m");
    }
    if (findings->clues.utf8) {
        /* Each row has a glyph from every range of Unicode that its set draws with. */
        puts("  octants     ▂\U0001CDCB▄\U0001CDE1▆\U0001CDE5███\U0001CDE4▆\U0001CDDE▄\U0001CDBB▂ "
             "\U0001FB82\U0001FB85▚▟ ⣷░   a hill and six shapes, none an empty box");
        puts("  sextants    "
             "\U0001FB1E\U0001FB2D\U0001FB2D\U0001FB35\U0001FB39\U0001FB3B███\U0001FB3A\U0001FB39"
             "\U0001FB31\U0001FB2D\U0001FB2D\U0001FB0F ▌▐▀▄ ⣷░   the same in fewer steps");
        puts("  braille     ⠁⠃⠇⡇⣇⣧⣷⣿⣾⣼⣸⢸⠸⠘⠈ ▂▆▚▟ ▀░   dots, not boxes, and then blocks");
        puts("  blocks      ▀▄▀▄▀▄ ░▒▓█ ▁▂▃▅▇");
    }
    puts("  ascii       .:% o-\\|/O@\n");
}

static void add_finding(Table *table, const char *subject, const char *found, const char *why) {
    table_row(table);
    table_text(table, "subject", subject);
    table_text(table, "found", found);
    table_text(table, "why", why);
}

static void add_pixels(Table *table, GraphicsVerdict verdict) {
    static const char *const names[] = {[PROTOCOL_NONE] = "none",
                                        [PROTOCOL_KITTY] = "kitty graphics",
                                        [PROTOCOL_KITTY_IN_TMUX] = "kitty graphics",
                                        [PROTOCOL_SIXEL] = "sixel"};
    add_finding(table, "pixels", names[verdict.graphics.protocol], verdict.reason);
}

static const char *pixel_advice(const Findings *findings) {
    const GraphicsVerdict verdict = detect_graphics(&findings->clues, findings->size);
    if (verdict.graphics.protocol != PROTOCOL_NONE)
        return "Pass --glyphs pixels to see the world as it looks in a PNG";
    return findings->attached ? verdict.advice : NULL;
}

static void add_findings(Table *table, const Findings *findings, const Detection *detection) {
    const char *term = getenv("TERM");
    const double bandwidth = display_defaults().at[DISPLAY_BANDWIDTH];
    add_finding(table, "TERM", term != NULL ? term : "unset",
                terminal_is_dumb() ? "it cannot move its cursor, so there is no watching"
                : findings->clues.terminfo_colours == TERMINFO_MISSING ? "not in terminfo"
                                                                       : "in terminfo");
    add_finding(table, "colors", colour_depth_name(detection->look.colours),
                detection->colour_reason);
    add_finding(table, "glyphs", glyph_set_name(detection->look.glyphs), detection->glyph_reason);
    add_finding(table, "bandwidth",
                bandwidth > 0 ? label_format("%.0f KB/s", bandwidth).text : "no limit",
                inside_tmux(&findings->clues) ? "inside tmux, which hides the link's speed"
                : descends_from_tmux()        ? "started from tmux, though this is not its pane"
                : inside_ssh()                ? "over SSH"
                                              : "neither SSH nor tmux");
    if (!findings->attached) {
        add_finding(table, "terminal", "not asked", "input or output is not a working terminal");
        return;
    }
    const char *name = terminal_name(&findings->clues);
    add_finding(table, "terminal", name[0] != '\0' ? name : "unknown",
                inside_tmux(&findings->clues) ? "as tmux knows its client"
                                              : "by its answer to XTVERSION");
    add_pixels(table, detect_graphics(&findings->clues, findings->size));
    add_finding(table, "size",
                label_format("%dx%d", findings->size.columns, findings->size.rows).text,
                "panes show from 64x8");
    const float shape = findings->size.cell_shape;
    add_finding(table, "cell", label_format("1:%.2f", shape > 0 ? shape : 2).text,
                shape > 0 ? "from its size in pixels" : "it does not give its size in pixels");
    if (findings->clues.wide_ambiguous)
        add_finding(table, "ambiguous", "wide",
                    "lines and blocks take two cells, so narrow ones stand in");
    add_finding(table, "frames", findings->clues.synchronizes ? "synchronized" : "as they arrive",
                findings->clues.synchronizes           ? "it has mode 2026"
                : inside_multiplexer(&findings->clues) ? "a multiplexer draws in its own time"
                                                       : "it does not report mode 2026");
    const bool answers = isfinite(findings->round_trip);
    add_finding(table, "pacing",
                answers ? label_format("%.0f ms round trip", findings->round_trip * 1000).text
                        : "none",
                answers ? "it answers status queries" : "it does not answer status queries");
}

bool cli_doctor(const Options *options, Error *error) {
    Findings findings;
    if (!examine(&findings, error))
        return false;
    const Detection detection = detect_look(findings.clues);
    const bool as_json = option_given(options, OPT_JSON);
    const char *advice[] = {
        detection.colour_advice, detection.glyph_advice, pixel_advice(&findings),
        inside_tmux(&findings.clues)
            ? "If keys lag on a slow link, lower --max-bandwidth below the link's speed"
        : inside_zellij(&findings.clues)
            ? "zellij repaints whole rows, so frames are few under a --max-bandwidth; --colors 256 "
              "allows more, and tmux many more"
        : inside_ssh()
            ? "'ssh -C' compresses the picture; in tmux, a world runs on after a dropped link"
            : NULL};
    if (!as_json && findings.attached)
        print_card(&findings, detection.look);
    Table *table = table_create();
    add_findings(table, &findings, &detection);
    for (uint32_t index = 0; as_json && index < COUNT_OF(advice); index++) {
        if (advice[index] != NULL)
            add_finding(table, "advice", advice[index], "");
    }
    table_print(table, as_json, stdout);
    for (uint32_t index = 0; !as_json && index < COUNT_OF(advice); index++) {
        if (advice[index] != NULL)
            printf("\n%s.\n", advice[index]);
    }
    return true;
}
