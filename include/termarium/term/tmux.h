#pragma once

/* Asks tmux, now and then and without waiting, about the pane that we are in. Start from {0}. */

#include "termarium/base/buffer.h"
#include "termarium/term/detect.h"

#include <sys/types.h>

typedef struct {
    pid_t child; /* 0 when no question is out */
    int pipe;
    Buffer answer; /* so far */
    double asked;
    bool hidden; /* detached, in another window, or behind a zoomed pane */
    TmuxClues clues;
    Sentence clients; /* those of the last answer, and what their terminfo says of RGB */
} TmuxWatch;

/* Collects an answer if one has come, and asks again when it is time. Outside tmux it does nothing.
 */
void tmux_watch_update(TmuxWatch *watch, double now);
/* Waits briefly for the answer to a question that is out. */
void tmux_watch_wait(TmuxWatch *watch, double seconds);
/* Takes in a whole answer, cutting it up. */
void tmux_watch_hear(TmuxWatch *watch, char *answer);
void tmux_watch_close(TmuxWatch *watch);
/*
 * By default tmux drops a program's OSC 52, but from 3.2 it sends its own when it is told to. The
 * text also becomes its paste buffer. Outside tmux this does nothing.
 */
void tmux_copy(const TmuxWatch *watch, const char *text);
