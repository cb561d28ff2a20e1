#pragma once

#include "perform.h"

ActionRun do_pause, do_step, do_speed, do_move, do_drag, do_zoom, do_next, do_previous, do_follow,
    do_closeup, do_crosshair, do_use, do_brain, do_weights, do_portrait, do_find, do_tour, do_pane,
    do_back, do_command, do_redraw, do_suspend;
