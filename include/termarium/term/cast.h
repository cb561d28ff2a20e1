#pragma once

/* What is sent to the terminal, recorded as asciicast v2. */

#include "termarium/term/tty.h"

#include <stdio.h>

/* Start with only the stream. Without one, nothing is recorded. */
typedef struct {
    FILE *stream;
    bool started;
    double start;
    TtySize size;
} Cast;

/* Clears the screen, at this size. The first call starts the recording. */
void cast_clear(Cast *cast, TtySize size, double now);
void cast_frame(Cast *cast, const Buffer *bytes, double now);
/* Leaves the player's terminal as a shell would want it, below the last frame. */
void cast_end(Cast *cast, double now);
