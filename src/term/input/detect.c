#include "termarium/term/detect.h"

#include "known.h"

#include <stdlib.h>
#include <string.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

static bool is_set(const char *name) {
    return variable(name)[0] != '\0';
}

static bool term_begins(const char *start) {
    return strncmp(variable("TERM"), start, strlen(start)) == 0;
}

bool descends_from_tmux(void) {
    return is_set("TMUX") && is_set("TMUX_PANE");
}

static bool calls_itself(const Clues *clues, const char *name) {
    return strncmp(clues->terminal.text, name, strlen(name)) == 0;
}

bool inside_tmux(const Clues *clues) {
    return descends_from_tmux() && !clues->tmux.foreign &&
           (clues->terminal.text[0] == '\0' || calls_itself(clues, "tmux"));
}

bool inside_zellij(const Clues *clues) {
    return is_set("ZELLIJ") && calls_itself(clues, "Zellij(");
}

bool inside_multiplexer(const Clues *clues) {
    return inside_tmux(clues) || term_begins("screen") || term_begins("tmux") ||
           calls_itself(clues, "tmux") || calls_itself(clues, "Zellij(");
}

bool inside_ssh(void) {
    return is_set("SSH_CONNECTION") || is_set("SSH_TTY");
}

bool terminal_is_dumb(void) {
    return strcmp(variable("TERM"), "dumb") == 0;
}

static bool is_apple_terminal(void) {
    return strcmp(variable("TERM_PROGRAM"), "Apple_Terminal") == 0;
}

bool terminal_prints_questions(void) {
    return term_begins("linux") || is_apple_terminal();
}

Sentence probe_questions(Clues clues, bool about_colour, int32_t rows) {
    static const char colour[] = "\033[48;2;1;2;3m\033P$qm\033\\\033[0m";
    /* In the second row, since an answer from the first would be the bytes of Shift-F3. */
    static const char width[] = "\033[2;1H○\033[6n";
    static const char name_and_synchronized_output[] = "\033[>0q\033[?2026$p";
    const char *const about_width = clues.utf8 && rows > 1 ? width : "";
    if (term_begins("linux") || term_begins("vt"))
        return (Sentence){""};
    if (is_apple_terminal())
        return sentence_format("%s\033[c\033[2J", about_width);
    /* tmux may not yet have said whether the pane is ours. */
    clues.tmux.foreign = true;
    return sentence_format("%s%s%s\033[c\033[2J",
                           about_colour && detect_look(clues).worth_probing ? colour : "",
                           about_width, name_and_synchronized_output);
}

static bool listen_about_graphics(Clues *clues, const Input *input) {
    if (input->type == INPUT_GRAPHICS_REPLY)
        clues->has_kitty_graphics |= strcmp(input->name.text, "Gi=31;OK") == 0;
    else if (input->type == INPUT_REGISTERS_REPLY)
        clues->sixel_registers = (uint32_t)input->x;
    else if (input->type == INPUT_CELL_REPLY)
        clues->cell = (CellSize){input->x, input->y};
    else if (input->type == INPUT_DEVICE_REPLY)
        clues->has_sixel = input->x != 0;
    else
        return false;
    return true;
}

bool probe_listen(Clues *clues, const Input *input) {
    const char *answer = input->name.text;
    if (input->type == INPUT_STRING_REPLY && strncmp(answer, ">|", 2) == 0)
        clues->terminal = label_format("%s", answer + 2);
    else if (input->type == INPUT_STRING_REPLY &&
             (strstr(answer, "1:2:3") || strstr(answer, "1;2;3")))
        clues->probed_rgb = ANSWER_YES;
    else if (input->type == INPUT_MODE_REPLY)
        clues->holds_frames |= strcmp(answer, "2026;1") == 0 || strcmp(answer, "2026;2") == 0;
    else if (input->type == INPUT_POSITION_REPLY)
        clues->wide_ambiguous = strcmp(answer, "2;3") == 0;
    else if (input->type == INPUT_DEVICE_REPLY && clues->probed_rgb == ANSWER_UNKNOWN)
        clues->probed_rgb = ANSWER_NO;
    /* tmux 3.7 redraws the whole pane after each synchronized frame, however little changed. */
    clues->synchronizes = clues->holds_frames && !inside_multiplexer(clues);
    return listen_about_graphics(clues, input) || input->type == INPUT_STRING_REPLY ||
           input->type == INPUT_MODE_REPLY || input->type == INPUT_POSITION_REPLY;
}

static Detection colours(ColourDepth depth, const char *reason, const char *advice) {
    return (Detection){.look.colours = depth, .colour_reason = reason, .colour_advice = advice};
}

static Detection from_terminfo(Clues clues) {
    static const char over_ssh[] =
        "If your terminal has truecolour, put 'SetEnv COLORTERM=truecolor' in ~/.ssh/config and "
        "'AcceptEnv COLORTERM' in the server's sshd_config, or pass --colors truecolor";
    static const char locally[] =
        "If the gradient is smooth, run 'export COLORTERM=truecolor', or pass --colors truecolor";
    const char *advice = inside_ssh() ? over_ssh : locally;
    Detection detection = colours(COLOURS_16, "terminfo lists few colours for TERM", advice);
    if (clues.terminfo_colours > 256)
        return colours(COLOURS_TRUE, "terminfo lists direct colour for TERM", NULL);
    if (clues.terminfo_colours == 256 || strstr(variable("TERM"), "256color"))
        detection =
            colours(COLOURS_256,
                    "TERM is a 256-colour terminal, and nothing shows that it has more", advice);
    else if (clues.terminfo_colours == TERMINFO_MISSING)
        detection.colour_reason = "TERM is unset or unknown here, and 16 colours are safe";
    detection.worth_probing = true;
    return detection;
}

static Detection detect_colours(Clues clues) {
    const char *colorterm = variable("COLORTERM");
    if (is_set("NO_COLOR"))
        return colours(COLOURS_NONE, "NO_COLOR is set", NULL);
    if (term_begins("linux"))
        return colours(COLOURS_16, "the Linux console has 16 colours", NULL);
    if (clues.terminfo_colours == 0)
        return colours(COLOURS_NONE, "terminfo lists no colours for TERM",
                       "If it does have colour, run 'export TERM=xterm-256color'");
    if (term_begins("screen") && (is_set("STY") || !inside_tmux(&clues)))
        return colours(COLOURS_256, "GNU screen, which TERM names, garbles truecolour",
                       "tmux can pass truecolour. If this is tmux, put 'set -g default-terminal "
                       "tmux-256color' in ~/.tmux.conf");
    if (inside_tmux(&clues) && clues.tmux.has_rgb == ANSWER_NO)
        return colours(COLOURS_256, "tmux does not know that its terminal has truecolour",
                       "If it has, put 'set -as terminal-features \",*:RGB\"' in ~/.tmux.conf, run "
                       "'tmux source ~/.tmux.conf', then detach and attach");
    if (inside_tmux(&clues) || term_begins("tmux"))
        return colours(COLOURS_TRUE, "tmux takes truecolour", NULL);
    if (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0)
        return colours(COLOURS_TRUE, "COLORTERM says so", NULL);
    if (clues.probed_rgb == ANSWER_YES)
        return colours(COLOURS_TRUE, "the terminal kept an RGB colour when asked", NULL);
    return from_terminfo(clues);
}

const char *terminal_name(const Clues *clues) {
    return inside_tmux(clues) ? clues->tmux.terminal.text : clues->terminal.text;
}

static void detect_fine_glyphs(const Clues *clues, Detection *detection) {
    const GlyphSet drawn = known_glyphs(terminal_name(clues));
    const GlyphSet passed =
        inside_tmux(clues) ? known_glyphs_of_tmux(clues->tmux.version.text) : drawn;
    /* These three are in order of fineness. */
    detection->look.glyphs = passed < drawn ? passed : drawn;
    if (drawn == GLYPHS_BRAILLE) {
        detection->glyph_reason = "the locale is UTF-8, and nothing shows that it has finer blocks";
        detection->glyph_advice =
            "If the octants or sextants row has no boxes or gaps, pass --glyphs with that name. If "
            "the braille row shows boxes, your font lacks it: pass --glyphs blocks";
    } else if (passed < drawn) {
        detection->glyph_reason = "the terminal draws finer blocks, but this tmux drops them";
        detection->glyph_advice = "tmux 3.4 or later would pass on finer blocks";
    } else {
        detection->glyph_reason = "this terminal is known to draw them";
    }
}

Detection detect_look(Clues clues) {
    Detection detection = detect_colours(clues);
    detection.look.glyphs = GLYPHS_ASCII;
    if (!clues.utf8) {
        detection.glyph_reason = "the locale is not UTF-8";
        detection.glyph_advice = "If your terminal speaks UTF-8, run 'export LC_ALL=C.UTF-8' (and "
                                 "start tmux as 'tmux -u')";
    } else if (inside_tmux(&clues) && clues.tmux.lacks_utf8) {
        detection.glyph_reason = "a tmux client that shows this pane is not in a UTF-8 locale";
        detection.glyph_advice = "If its terminal speaks UTF-8, detach and run 'tmux -u attach'";
    } else if (term_begins("vt") && clues.terminfo_colours == 0) {
        detection.glyph_reason = "TERM names a terminal older than Unicode";
    } else if (term_begins("linux")) {
        detection.look.glyphs = GLYPHS_BLOCKS;
        detection.glyph_reason = "the Linux console's fonts have no braille";
    } else {
        detect_fine_glyphs(&clues, &detection);
    }
    return detection;
}
