#pragma once

/* Decides which of the world's pictures reach the screen, so that it never flashes. */

#include "flashes.h"

#include "termarium/gfx/camera.h"
#include "termarium/ui/viewer.h"

typedef struct {
    FlashGuard *guard;
    Screen shown; /* the last picture that was, without the panes */
    Camera view;  /* of that picture, as is the tick */
    uint64_t tick;
    bool outdated; /* it cannot be shown again */
    bool keyed;    /* a key has come since */
} Steady;

/* Call after the layout has changed. */
void steady_resize(Viewer *viewer);
/* Puts the world on the screen. False if that is the last picture again, and the new one waits. */
bool steady_draw(Viewer *viewer);
void steady_free(Steady *steady);
