#pragma once

#include "viewer_state.h"

void picture_draw(Viewer *viewer);
