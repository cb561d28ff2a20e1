#pragma once

#include "ui.h"

/* The shell round the shared state: what turns it into cells. */
struct Viewer {
    Ui ui;
    Look look;
    Canvas canvas;
    Sheet *sheet;
    Screen screen;
    double panes_drawn, picture_drawn;
};

/* When the screen next changes with no key pressed: `now` while it moves, INFINITY at rest. */
double viewer_next_change(const Viewer *viewer);
