#pragma once

/* Long work at a command line: how far it has got, and being told to stop. */

#include "termarium/lab/plots.h"

#include <signal.h>

/* The signal that has come, or 0. */
extern volatile sig_atomic_t interruption;

/* A signal that the caller ignores, as nohup does, stays ignored. */
void catch_interruptions(void);
/* Ending by the signal itself lets a shell loop round us stop too. */
void pass_on_interruption(void);

/* A bar on standard error, if that is a terminal and the work lasts. */
typedef struct {
    bool wanted, showing;
    double start, due;
} Progress;

Progress progress_start(void);
static inline bool progress_due(const Progress *progress, double now) {
    return progress->wanted && now >= progress->due;
}
/* `share` runs from 0 to 1, or is NaN if there is no telling. */
void progress_show(Progress *progress, double share, const char *text);
/* Call before writing anything else to the terminal. */
void progress_clear(Progress *progress);

/* It has 80 columns and no colour if the stream does not go to a terminal. */
Console console_of(FILE *stream);
