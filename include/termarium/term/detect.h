#pragma once

/* What a terminal can show, judged from the environment and from what it says of itself. */

#include "termarium/term/input.h"
#include "termarium/term/screen.h"

typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

enum { TERMINFO_MISSING = -1 };

/* What tmux says of itself and of the clients that show our pane. */
typedef struct {
    Answer has_rgb;
    Label version;
    Label terminal; /* as in Clues; empty while several clients show the window */
    bool lacks_utf8;
    bool passes_through; /* sequences that it does not know, if they are wrapped for that */
    bool foreign;        /* the pane that the environment names is not our terminal */
} TmuxClues;

typedef struct {
    bool utf8;
    int32_t terminfo_colours; /* 0 for a monochrome entry, or TERMINFO_MISSING */
    TmuxClues tmux;
    Answer probed_rgb;
    Label terminal;      /* its name and version, by XTVERSION */
    bool holds_frames;   /* it can hold back a frame until the whole has arrived (mode 2026) */
    bool synchronizes;   /* and it is to be asked to, which a multiplexer never is */
    bool wide_ambiguous; /* it gives two cells to characters of ambiguous width */
    bool has_kitty_graphics, has_sixel;
    uint32_t sixel_registers; /* 0 if it has not said */
    CellSize cell;            /* likewise */
} Clues;

typedef struct {
    Look look;
    const char *colour_reason, *glyph_reason;
    const char *colour_advice, *glyph_advice; /* NULL if there is nothing to gain */
    bool worth_probing;                       /* for colour */
} Detection;

Detection detect_look(Clues clues);
/* Of the terminal that is looked at, which inside tmux is its client's. Empty if unknown. */
const char *terminal_name(const Clues *clues);
/* By the environment alone, which a terminal started from a pane inherits. */
bool descends_from_tmux(void);
bool inside_tmux(const Clues *clues);
/* On this machine, so that any slow link lies beyond it. */
bool inside_zellij(const Clues *clues);
/* Either of those or GNU screen, here or on the near side of SSH. */
bool inside_multiplexer(const Clues *clues);
bool inside_ssh(void);
bool terminal_is_dumb(void);
/* Rather than pass over those that it does not know. */
bool terminal_prints_questions(void);

/*
 * Questions for the terminal, or "" where it is better not asked. The last is DA1, which all
 * answer. Some print a question that they do not know, so it ends in a clear.
 */
Sentence probe_questions(Clues clues, bool about_colour, int32_t rows);
/* Takes note of an input if it answers one. */
bool probe_listen(Clues *clues, const Input *input);
