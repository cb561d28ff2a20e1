#include "actions.h"

#include "instruments.h"

#define ZOOM_STEP 1.4f

enum { LONG_STRIDES = 4 };

/* For the many actions that take nothing and cannot fail. */
#define PLAIN_ACTION(name)                                                                         \
    static void name##_plainly(Viewer *viewer);                                                    \
    static bool name(Viewer *viewer, const char *argument, Error *error) {                         \
        (void)argument;                                                                            \
        (void)error;                                                                               \
        name##_plainly(viewer);                                                                    \
        return true;                                                                               \
    }                                                                                              \
    static void name##_plainly(Viewer *viewer)

PLAIN_ACTION(run_pause) {
    viewer->pace.paused = !viewer->pace.paused;
}

PLAIN_ACTION(run_step) {
    viewer->pace.paused = true;
    world_step(viewer->world);
}

bool speed_parse(const char *text, double *speed, Error *error) {
    static const Param limits = {"speed", NULL, PARAM_RANGE(0.01, 10000, 0, 1)};
    if (name_equal(text, "max")) {
        *speed = SPEED_FLAT_OUT;
        return true;
    }
    if (param_parse(&limits, text, speed, error))
        return true;
    text_append(error->message, sizeof error->message, " (or 'max', for flat out)");
    return false;
}

static bool run_speed(Viewer *viewer, const char *argument, Error *error) {
    double speed = 0;
    if (!speed_parse(argument, &speed, error))
        return false;
    viewer->pace = pace_start(speed, viewer->now);
    return true;
}

static bool parse_heading(const char *text, Heading *heading, Error *error) {
    static const char *const names[] = {"up", "down", "left", "right"};
    uint32_t index = 0;
    const bool known = names_require(NAMES_OF(names), "direction", text, &index, error);
    *heading = HEADING_UP + index;
    return known;
}

static bool run_move(Viewer *viewer, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    gaze_move(viewer, heading, 1);
    return true;
}

static bool run_drag(Viewer *viewer, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    const bool paints = viewer->crosshair.shown && viewer->crosshair.tool != TOOL_SELECT;
    gaze_move(viewer, heading, paints ? 1 : LONG_STRIDES);
    if (paints)
        gaze_use_tool(viewer);
    return true;
}

static bool run_zoom(Viewer *viewer, const char *argument, Error *error) {
    static const Param limits = {"zoom", NULL, PARAM_RANGE(1, CAMERA_MAX_ZOOM, 0, 1)};
    double zoom = viewer->camera.zoom;
    if (name_equal(argument, "fit")) {
        viewer->camera = camera_fitted(viewer->camera.world, viewer->camera.canvas);
        viewer->following = false;
        zoom = 1;
    } else if (name_equal(argument, "in")) {
        zoom *= ZOOM_STEP;
    } else if (name_equal(argument, "out")) {
        zoom /= ZOOM_STEP;
    } else if (!param_parse(&limits, argument, &zoom, error)) {
        return false;
    }
    gaze_zoom(viewer, zoom < 1.05 ? 1 : (float)zoom);
    return true;
}

/* The first pick is near the middle; later ones bring the camera if they would be out of sight. */
static void select_along(Viewer *viewer, int32_t direction) {
    const World *world = viewer->world;
    gaze_select(viewer, viewer->selected == NOBODY
                            ? world_nearest(world, gaze_target(viewer))
                            : world_next(world, viewer->selected, direction));
    gaze_reveal(viewer);
}

PLAIN_ACTION(run_next) {
    select_along(viewer, 1);
}

PLAIN_ACTION(run_previous) {
    select_along(viewer, -1);
}

PLAIN_ACTION(run_follow) {
    if (viewer->selected == NOBODY)
        select_along(viewer, 1);
    viewer->following = !viewer->following && viewer->selected != NOBODY;
}

PLAIN_ACTION(run_closeup) {
    gaze_close_up(viewer);
}

PLAIN_ACTION(run_crosshair) {
    if (viewer->crosshair.shown)
        viewer->crosshair.shown = false;
    else
        gaze_show_crosshair(viewer, TOOL_SELECT);
}

PLAIN_ACTION(run_use) {
    gaze_use_tool(viewer);
}

PLAIN_ACTION(run_weights) {
    if (viewer->selected == NOBODY)
        select_along(viewer, 1);
    panels_toggle_page(viewer, &weights_page);
}

static bool run_find(Viewer *viewer, const char *argument, Error *error) {
    static const char *const names[FAME_COUNT] = {"oldest", "prolific", "predator", "latest"};
    uint32_t fame = 0;
    if (!names_require(NAMES_OF(names), "kind of fame", argument, &fame, error))
        return false;
    const uint64_t id = world_most_famous(viewer->world, (Fame)fame, viewer->highlighted);
    if (id == NOBODY)
        return error_fail(error, "Nobody can claim to be %s", fame_titles[fame]);
    gaze_select(viewer, id);
    gaze_reveal(viewer);
    return true;
}

PLAIN_ACTION(run_tour) {
    tour_toggle(viewer);
}

static bool run_pane(Viewer *viewer, const char *argument, Error *error) {
    static const char *const names[] = {"next", "previous"};
    uint32_t index = 0;
    if (*argument != '\0' && !names_require(NAMES_OF(names), "pane", argument, &index, error))
        return false;
    panels_cycle_focus(viewer, index == 0 ? 1 : -1);
    return true;
}

PLAIN_ACTION(run_back) {
    if (viewer->page != NULL)
        viewer->page = NULL;
    else if (viewer->focus != NULL)
        viewer->focus = NULL;
    else if (viewer->crosshair.shown)
        viewer->crosshair.shown = false;
    else if (viewer->selected != NOBODY)
        gaze_select(viewer, NOBODY);
    else
        viewer->highlighted = NOBODY;
}

PLAIN_ACTION(run_command) {
    prompt_open(&viewer->prompt, "");
}

PLAIN_ACTION(run_redraw) {
    viewer->wants_redraw = true;
}

PLAIN_ACTION(run_suspend) {
    viewer->wants_suspend = true;
}

PLAIN_ACTION(run_quit) {
    viewer->wants_quit = true;
}

const Action actions[] = {
    {"pause", NULL, "Time", "Pause or play", .run = run_pause},
    {"step", NULL, "Time", "Advance one tick", .run = run_step},
    {"speed", "X|max", "Time", "0.5×, 1×, 2×, 5× or flat out", .run = run_speed},

    {"move", "DIRECTION", "Looking", "Pan, or move the crosshair", .run = run_move},
    {"drag", "DIRECTION", "Looking", "Move far, or drag the current tool", .run = run_drag},
    {"zoom", "in|out|fit|N", "Looking", "Zoom in, out, or to fit", .run = run_zoom},
    {"next", NULL, "Looking", "Select the next creature", .run = run_next},
    {"previous", NULL, "Looking", "Select the one before", .run = run_previous},
    {"follow", NULL, "Looking", "Follow the selection, or stop", .run = run_follow},
    {"closeup", NULL, "Looking", "Zoom in on the selection and follow", .run = run_closeup},
    {"crosshair", NULL, "Looking", "Show or hide the crosshair", .run = run_crosshair},
    {"use", NULL, "Looking", "Select there, or use the current tool", .run = run_use},

    {"pane", "[next|previous]", "Panes", "Go to the next pane", .run = run_pane},
    {"back", NULL, "Panes", "Close, leave or deselect", .run = run_back},
    {"weights", NULL, "Panes", "Every weight of the selected brain", .run = run_weights},
    {"command", NULL, "Panes", "Type a command; Tab completes", .run = run_command},
    {"help", NULL, "Panes", "This list", .page = &help_page},

    {"tree", NULL, "Evolution", "The tree of life", .page = &tree_page},
    {"muller", NULL, "Evolution", "Each species' share over time", .page = &muller_page},
    {"traits", NULL, "Evolution", "Histograms of the traits", .page = &traits_page},
    {"charts", NULL, "Evolution", "Any stat over the whole run", .page = &charts_page},
    {"events", NULL, "Evolution", "What has happened", .page = &events_page},
    {"find", "WHO", "Evolution", "Select the oldest, most prolific, top predator", .run = run_find},
    {"tour", NULL, "Evolution", "Follow notable creatures in turn", .run = run_tour},

    {"set", "NAME VALUE", "Settings", "Change any control", .run = run_set,
     .complete = complete_setting},
    {"toggle", "NAME", "Settings", "Flip a switch", .run = run_toggle,
     .complete = complete_setting},
    {"preset", "NAME|FILE", "Settings", "Take on a preset's values", .run = run_preset,
     .complete = complete_preset},
    {"theme", "NAME|FILE", "Settings", "Change the colours", .run = run_theme,
     .complete = complete_theme},

    {"reset", "[SEED]", "Worlds", "Start over with a new world", .run = run_reset,
     .destructive = true},
    {"world", "NAME", "Worlds", "Switch to another kind of world", .run = run_world,
     .complete = complete_world},
    {"save", "FILE", "Worlds", "Save a copy of the world", .run = run_save,
     .complete = complete_path},
    {"load", "FILE", "Worlds", "Go on from a saved world", .run = run_load,
     .complete = complete_path},

    {"redraw", NULL, "Program", "Redraw the screen", .run = run_redraw},
    {"suspend", NULL, "Program", "Suspend to the shell", .run = run_suspend},
    {"quit", NULL, "Program", "Quit", .run = run_quit},
};

const uint32_t action_count = COUNT_OF(actions);
