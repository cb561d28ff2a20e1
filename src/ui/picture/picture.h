#pragma once

#include "ui/viewer_state.h"

/* Call after the layout has changed. */
void picture_resize(Viewer *viewer);
void picture_draw(Viewer *viewer);

/* captions.c */
void captions_draw(Viewer *viewer, const Captions *captions, Rect area);
