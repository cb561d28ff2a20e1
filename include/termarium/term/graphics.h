#pragma once

/* Whether a terminal can show real pixels, and by which means. */

#include "termarium/term/detect.h"
#include "termarium/term/tty.h"

typedef struct {
    Graphics graphics;
    const char *reason;
    const char *advice; /* NULL if there is nothing to gain */
} GraphicsVerdict;

GraphicsVerdict detect_graphics(const Clues *clues, TtySize size);
/* More for probe_listen, beside those of probe_questions. Ask again after a change of size. */
const char *graphics_questions(const Clues *clues);
