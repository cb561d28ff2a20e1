#pragma once

/* Gets real pixels from the terminal while the user asks for them, or says why it cannot. */

#include "ui/viewer_state.h"

#include "termarium/term/graphics.h"

/* Start from {0}. */
typedef struct {
    bool asked;        /* of the terminal, at its present size */
    double answer_due; /* until then, a refusal may be only an answer that has not come */
    const char *told;  /* the last refusal that the user heard */
} PixelRequest;

/* Returns when to come back if nothing else happens. */
double pixels_follow(PixelRequest *request, Viewer *viewer, Tty *tty, const Clues *clues,
                     double now);
