#pragma once

/* What each frame may cost. One sent piecemeal smears, so frames go whole and less often instead.
 */

#include "ui/viewer_state.h"

#include "termarium/term/encoder.h"
#include "termarium/term/link.h"

/* Between frames, if the link allows. */
double frame_interval(const Viewer *viewer);
/*
 * How to encode a frame now; with a budget of 0 it must wait. `demand` is the encoder's, and
 * `prompted` says that the frame answers a key.
 */
EncodeOptions budget_frame(Viewer *viewer, Link *link, double now, float demand, bool prompted);
