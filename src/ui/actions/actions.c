#include "actions.h"
#include "ui/widgets/cards.h"

#include "ui/pages/instruments.h"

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

PLAIN_ACTION(do_pause) {
    viewer->pace.paused = !viewer->pace.paused;
}

PLAIN_ACTION(do_step) {
    viewer->pace.paused = true;
    session_step_to(viewer->session, viewer->world->tick + 1);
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

static bool do_speed(Viewer *viewer, const char *argument, Error *error) {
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

static bool do_move(Viewer *viewer, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    crosshair_move(viewer, heading, 1);
    return true;
}

static bool do_drag(Viewer *viewer, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    const bool paints = viewer->crosshair.shown && viewer->crosshair.tool != TOOL_SELECT;
    crosshair_move(viewer, heading, paints ? 1 : LONG_STRIDES);
    return !paints || crosshair_use(viewer, error);
}

static bool do_zoom(Viewer *viewer, const char *argument, Error *error) {
    static const Param limits = {"zoom", NULL, PARAM_RANGE(1, CAMERA_MAX_ZOOM, 0, 1)};
    double zoom = viewer->camera.zoom;
    if (name_equal(argument, "fit")) {
        viewer->camera = world_camera(viewer->world, viewer->camera.canvas);
        viewer->following = false;
        zoom = 1;
    } else if (name_equal(argument, "in")) {
        zoom *= ZOOM_STEP;
    } else if (name_equal(argument, "out")) {
        zoom /= ZOOM_STEP;
    } else if (!param_parse(&limits, argument, &zoom, error)) {
        return false;
    }
    crosshair_zoom(viewer, zoom < 1.05 ? 1 : (float)zoom);
    return true;
}

/* The first pick is near the middle; later ones bring the camera if they would be out of sight. */
static void select_along(Viewer *viewer, int32_t direction) {
    const World *world = viewer->world;
    selection_set(viewer, viewer->selected == NOBODY
                              ? world_nearest(world, crosshair_target(viewer))
                              : world_next(world, viewer->selected, direction));
    selection_reveal(viewer);
}

PLAIN_ACTION(do_next) {
    select_along(viewer, 1);
}

PLAIN_ACTION(do_previous) {
    select_along(viewer, -1);
}

PLAIN_ACTION(do_follow) {
    if (viewer->selected == NOBODY)
        select_along(viewer, 1);
    viewer->following = !viewer->following && viewer->selected != NOBODY;
}

PLAIN_ACTION(do_closeup) {
    selection_close_up(viewer);
}

/* With nobody to select, it starts out holding the first tool. */
PLAIN_ACTION(do_crosshair) {
    const WorldKind *kind = viewer->world->kind;
    if (viewer->crosshair.shown)
        viewer->crosshair.shown = false;
    else
        crosshair_show(viewer, kind->genomes != NULL ? TOOL_SELECT : first_placed_tool(kind));
}

static bool do_use(Viewer *viewer, const char *argument, Error *error) {
    (void)argument;
    if (viewer->crosshair.shown || viewer->world->kind->genomes != NULL)
        return crosshair_use(viewer, error);
    do_crosshair_plainly(viewer);
    return true;
}

PLAIN_ACTION(do_weights) {
    if (viewer->selected == NOBODY)
        select_along(viewer, 1);
    panels_toggle_page(viewer, &weights_page);
}

PLAIN_ACTION(do_portrait) {
    if (viewer->selected == NOBODY)
        select_along(viewer, 1);
    panels_toggle_page(viewer, &portrait_page);
}

static bool do_find(Viewer *viewer, const char *argument, Error *error) {
    static const char *const names[FAME_COUNT] = {"oldest", "prolific", "predator", "latest"};
    uint32_t fame = 0;
    if (!names_require(NAMES_OF(names), "kind of fame", argument, &fame, error))
        return false;
    const uint64_t id = world_most_famous(viewer->world, (Fame)fame, viewer->highlighted);
    if (id == NOBODY)
        return error_fail(error, "Nobody can claim to be %s", fame_titles[fame]);
    selection_set(viewer, id);
    selection_reveal(viewer);
    return true;
}

PLAIN_ACTION(do_tour) {
    tour_toggle(viewer);
}

static bool do_pane(Viewer *viewer, const char *argument, Error *error) {
    static const char *const names[] = {"next", "previous"};
    uint32_t index = 0;
    if (*argument != '\0' && !names_require(NAMES_OF(names), "pane", argument, &index, error))
        return false;
    panels_cycle_focus(viewer, index == 0 ? 1 : -1);
    return true;
}

PLAIN_ACTION(do_back) {
    if (viewer->page != NULL)
        viewer->page = NULL;
    else if (viewer->focus != NULL)
        viewer->focus = NULL;
    else if (viewer->crosshair.shown)
        viewer->crosshair.shown = false;
    else if (viewer->selected != NOBODY)
        selection_set(viewer, NOBODY);
    else
        viewer->highlighted = NOBODY;
}

PLAIN_ACTION(do_command) {
    prompt_open(&viewer->prompt, "");
}

PLAIN_ACTION(do_redraw) {
    viewer->wants_redraw = true;
}

PLAIN_ACTION(do_suspend) {
    viewer->wants_suspend = true;
}

const Action actions[] = {
    {"pause", NULL, "Time", "Pause or play", .run = do_pause},
    {"step", NULL, "Time", "Advance one tick", .run = do_step},
    {"speed", "X|max", "Time", "0.5×, 1×, 2×, 5× or flat out", .run = do_speed},

    {"move", "DIRECTION", "Looking", "Pan, or move the crosshair", .run = do_move},
    {"drag", "DIRECTION", "Looking", "Move far, or drag the current tool", .run = do_drag},
    {"zoom", "in|out|fit|N", "Looking", "Zoom in, out, or to fit", .run = do_zoom},
    {"next", NULL, "Looking", "Select the next creature", .run = do_next, .need = NEEDS_CREATURES},
    {"previous", NULL, "Looking", "Select the one before", .run = do_previous,
     .need = NEEDS_CREATURES},
    {"follow", NULL, "Looking", "Follow the selection, or stop", .run = do_follow,
     .need = NEEDS_CREATURES},
    {"closeup", NULL, "Looking", "Zoom in on the selection and follow", .run = do_closeup,
     .need = NEEDS_CREATURES},
    {"crosshair", NULL, "Looking", "Show or hide the crosshair", .run = do_crosshair},
    {"use", NULL, "Looking", "Select there, or use the current tool", .run = do_use},

    {"pane", "[next|previous]", "Panes", "Go to the next pane", .run = do_pane},
    {"back", NULL, "Panes", "Close, leave or deselect", .run = do_back},
    {"weights", NULL, "Panes", "Every weight of the selected brain", .run = do_weights,
     .need = NEEDS_BRAINS},
    {"portrait", NULL, "Panes", "The selection's portrait, genes and pedigree", .run = do_portrait,
     .need = NEEDS_PORTRAITS},
    {"command", NULL, "Panes", "Type a command; Tab completes", .run = do_command},
    {"help", NULL, "Panes", "This list", .page = &help_page},

    {"tree", NULL, "Evolution", "The tree of life", .page = &tree_page, .need = NEEDS_SPECIES},
    {"muller", NULL, "Evolution", "Each species' share over time", .page = &muller_page,
     .need = NEEDS_SPECIES},
    {"traits", NULL, "Evolution", "Histograms of the traits", .page = &traits_page,
     .need = NEEDS_SPECIES},
    {"charts", NULL, "Evolution", "Any stat over the whole run", .page = &charts_page},
    {"events", NULL, "Evolution", "What has happened", .page = &events_page},
    {"find", "WHO", "Evolution", "Select the oldest, most prolific, top predator", .run = do_find,
     .need = NEEDS_CREATURES},
    {"tour", NULL, "Evolution", "Follow notable creatures in turn", .run = do_tour,
     .need = NEEDS_CREATURES},

    {"set", "NAME VALUE", "Settings", "Change any control", .run = do_set,
     .completion = COMPLETE_SETTING},
    {"toggle", "NAME", "Settings", "Flip a switch", .run = do_toggle,
     .completion = COMPLETE_SETTING},
    {"preset", "NAME|FILE", "Settings", "Take on a preset's values", .run = do_preset,
     .completion = COMPLETE_PRESET},
    {"savepreset", "NAME", "Settings", "Save these settings as a preset", .run = do_save_preset},
    {"theme", "NAME|FILE", "Settings", "Change the colours", .run = do_theme,
     .completion = COMPLETE_THEME},

    {"worlds", NULL, "Runs", "Switch to another world or preset", .page = &menu_page},
    {"undo", NULL, "Runs", "Undo a cataclysm, reset, preset or removal", .run = do_undo},
    {"timeline", NULL, "Runs", "Go back to an earlier moment", .page = &timeline_page},
    {"rewind", "TICK", "Runs", "Go back to this very tick", .run = do_rewind},
    {"runs", NULL, "Runs", "List, open, rename and remove runs", .page = &runs_page},
    {"open", "NAME", "Runs", "Continue a kept run", .run = do_open, .completion = COMPLETE_RUN},
    {"rename", "NAME", "Runs", "Rename this run, or what is chosen", .run = do_rename},
    {"reset", "[SEED]", "Runs", "Start a new run with these settings", .run = do_reset,
     .destructive = true},
    {"world", "NAME [PRESET]", "Runs", "Start a run of any kind of world", .run = do_world,
     .completion = COMPLETE_WORLD},
    {"save", "[FILE]", "Runs", "Save now, or copy the world to a file", .run = do_save,
     .completion = COMPLETE_PATH},
    {"load", "FILE", "Runs", "Start a run from a saved world", .run = do_load,
     .completion = COMPLETE_PATH},

    {"keep", "[NAME]", "Zoo", "Keep the selected creature", .run = do_keep,
     .need = NEEDS_CREATURES},
    {"zoo", NULL, "Zoo", "List the kept creatures", .page = &zoo_page},
    {"release", "NAME|FILE", "Zoo", "Add some to this world", .run = do_release,
     .completion = COMPLETE_CREATURE, .need = NEEDS_CREATURES},
    {"found", "NAME|FILE", "Zoo", "Start a run with them as founders", .run = do_found,
     .completion = COMPLETE_CREATURE, .need = NEEDS_CREATURES},
    {"import", "FILE", "Zoo", "Add a file of genomes to the zoo", .run = do_import,
     .completion = COMPLETE_PATH},

    {"snapshot", "[FILE]", "Program", "Save a full-size picture", .run = do_snapshot,
     .completion = COMPLETE_PATH},
    {"redraw", NULL, "Program", "Redraw the screen", .run = do_redraw},
    {"suspend", NULL, "Program", "Suspend to the shell", .run = do_suspend},
    {"quit", NULL, "Program", "Save and quit", .run = do_quit},
};

const uint32_t action_count = COUNT_OF(actions);

bool action_offered(const Action *action, const WorldKind *kind) {
    const bool met[] = {[NEEDS_NOTHING] = true,
                        [NEEDS_CREATURES] = kind->genomes != NULL,
                        [NEEDS_SPECIES] = kind->species != NULL,
                        [NEEDS_BRAINS] = kind->genomes != NULL && kind->genomes->weight_limit > 0,
                        [NEEDS_PORTRAITS] = kind->portraits != NULL};
    return met[action->need];
}
