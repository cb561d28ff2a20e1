#include "termarium/term/graphics.h"

#include "known.h"

/* In pixels. A cell outside these is a terminal's mistake. */
enum { LEAST_CELL = 2, WIDEST_CELL = 100, TALLEST_CELL = 200, MOST_PIXELS = 1 << 25 };
/* Of a terminal that does not say, and the fewest that a tile can do with. */
enum { USUAL_REGISTERS = 256, LEAST_REGISTERS = 16 };

const char *graphics_questions(const Clues *clues) {
    /* A multiplexer would take the first for a title. */
    if (inside_multiplexer(clues) || terminal_prints_questions())
        return "";
    return "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\\033[?1;1;0S\033[16t";
}

static GraphicsVerdict refusal(const char *reason, const char *advice) {
    return (GraphicsVerdict){.reason = reason, .advice = advice};
}

/* tmux keeps only a few sixel pictures, and drops any that text touches, so those will not do. */
static GraphicsVerdict through_tmux(const Clues *clues) {
    if (!known_to_have_placeholders(terminal_name(clues)))
        return refusal("tmux carries them only to one kitty 0.28 or later, or Ghostty",
                       "For pixels, watch from outside tmux; --background keeps a run going");
    if (!clues->tmux.passes_through)
        return refusal("tmux has allow-passthrough off",
                       "For pixels, run 'tmux set -g allow-passthrough on'");
    if (clues->tmux.has_rgb != ANSWER_YES)
        return refusal("tmux needs truecolour to carry them", NULL);
    if (!clues->utf8 || clues->tmux.lacks_utf8)
        return refusal("tmux needs UTF-8 to carry them", NULL);
    return (GraphicsVerdict){.graphics.protocol = PROTOCOL_KITTY_IN_TMUX,
                             .reason = "tmux passes them to a terminal known to place them"};
}

static GraphicsVerdict choose_protocol(const Clues *clues) {
    const char *name = terminal_name(clues);
    const uint32_t registers = clues->sixel_registers ? clues->sixel_registers : USUAL_REGISTERS;
    if (inside_tmux(clues))
        return through_tmux(clues);
    /* zellij lists sixel even where its terminal has none, and grows with each picture. */
    if (inside_multiplexer(clues))
        return refusal("zellij, GNU screen and a remote tmux cannot carry them", NULL);
    if (clues->has_kitty_graphics)
        return (GraphicsVerdict){
            .graphics = {.protocol = PROTOCOL_KITTY, .overlays = known_to_overlay_kitty(name)},
            .reason = "the terminal took a test picture"};
    if (clues->has_sixel && registers >= LEAST_REGISTERS)
        return (GraphicsVerdict){.graphics = {.protocol = PROTOCOL_SIXEL,
                                              .overlays = known_to_overlay_sixel(name),
                                              .registers = registers},
                                 .reason = "the terminal lists it among its features"};
    return refusal("the terminal reports neither kitty graphics nor sixel in colour",
                   known_to_be_xterm(name) ? "For pixels, start xterm as 'xterm -ti vt340'" : NULL);
}

GraphicsVerdict detect_graphics(const Clues *clues, TtySize size) {
    GraphicsVerdict verdict = choose_protocol(clues);
    /* The window's size may take in its margins, so an answer about cells is better. */
    const CellSize cell = clues->cell.width > 0 ? clues->cell : size.cell;
    if (verdict.graphics.protocol == PROTOCOL_NONE)
        return verdict;
    if (cell.width < LEAST_CELL || cell.height < LEAST_CELL || cell.width > WIDEST_CELL ||
        cell.height > TALLEST_CELL)
        return refusal("the terminal does not give the size of its cells", NULL);
    if ((int64_t)size.columns * size.rows * cell.width * cell.height > MOST_PIXELS)
        return refusal("the window has over 33 million of them", NULL);
    verdict.graphics.cell = cell;
    return verdict;
}
