#pragma once

#include "ui/viewer_state.h"

void captions_draw(Viewer *viewer, const Captions *captions);
