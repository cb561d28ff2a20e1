#pragma once

#include "ui.h"
#include "ui/picture/steady.h"

/* The shell round the shared state: what turns it into cells. */
struct Viewer {
    Ui ui;
    Look look;
    Graphics graphics;   /* in use */
    float stretch;       /* kept here too, since a new world brings a new camera */
    Canvas canvas;       /* in square dots, which with graphics are pixels */
    Canvas other_canvas; /* the same, for the world of a fork that is not faced */
    Canvas fitted;       /* room for it in the terminal's dots, if they are not square */
    Sheet *sheet;
    Screen screen;
    Steady steady;
    Camera sent_view; /* of the last frame */
    double panes_drawn, picture_drawn;
    double page_due; /* see `advance` in Panel */
};

static inline bool viewer_shows_pixels(const Viewer *viewer) {
    return viewer->graphics.protocol != PROTOCOL_NONE;
}

/* When the screen next changes with no key pressed: `now` while it moves, INFINITY at rest. */
double viewer_next_change(const Viewer *viewer);
