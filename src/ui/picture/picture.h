#pragma once

#include "ui/viewer_state.h"

/* After the layout has changed. */
void picture_resize(Viewer *viewer);
void picture_draw(Viewer *viewer);
