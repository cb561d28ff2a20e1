#pragma once

/*
 * Keeps a moving picture under WCAG's general flash threshold. A flash is a rise and a fall of a
 * tenth of full luminance. There may be more than three in a second over no more than a quarter of
 * any field of ten degrees. Frames are spaced out as a picture nears that, and refused before it.
 */

#include "termarium/term/screen.h"

typedef struct FlashGuard FlashGuard;

/* For a picture that fills this part of each frame. */
FlashGuard *flash_guard_create(Rect area);
void flash_guard_destroy(FlashGuard *guard);

/* False while it is too soon after the last frame for another. */
bool flash_guard_ready(const FlashGuard *guard, double now);
/* Whether a frame may be shown now. If so, it is taken to have been. */
bool flash_guard_admit(FlashGuard *guard, const Screen *frame, double now);
/* For a frame that is shown whatever it holds: it is measured from, but not counted. */
void flash_guard_restart(FlashGuard *guard, const Screen *frame);
