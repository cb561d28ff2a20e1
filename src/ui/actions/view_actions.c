/* Actions on time, the camera, the selection and the panes. */
#include "actions.h"

#include "tools.h"
#include "tour.h"
#include "ui/catch_up.h"
#include "ui/pages/brain.h"
#include "ui/pages/instruments/instruments.h"
#include "ui/pages/portrait.h"
#include "ui/panes/inspector.h"
#include "ui/panes/panes.h"
#include "ui/subjects/crosshair.h"
#include "ui/subjects/selection.h"

#define ZOOM_STEP 1.4f

enum { LONG_STRIDES = 4 };

/* For the many actions that take nothing and cannot fail. */
#define PLAIN_ACTION(name)                                                                         \
    static void name##_plainly(Ui *ui);                                                            \
    bool name(Ui *ui, const char *argument, Error *error) {                                        \
        (void)argument;                                                                            \
        (void)error;                                                                               \
        name##_plainly(ui);                                                                        \
        return true;                                                                               \
    }                                                                                              \
    static void name##_plainly(Ui *ui)

PLAIN_ACTION(do_pause) {
    ui->pace.paused = !ui->pace.paused;
}

PLAIN_ACTION(do_step) {
    ui->pace.paused = true;
    session_step_to(ui->session, session_world(ui->session)->tick + 1);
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

bool do_speed(Ui *ui, const char *argument, Error *error) {
    double speed = 0;
    if (!speed_parse(argument, &speed, error))
        return false;
    ui->pace = pace_start(speed, ui->now);
    ui->chosen.speed |= ui->detour.kind == DETOUR_NONE;
    return true;
}

static bool parse_heading(const char *text, Heading *heading, Error *error) {
    static const char *const names[] = {"up", "down", "left", "right"};
    uint32_t index = 0;
    const bool known = names_require(NAMES_OF(names), "direction", text, &index, error);
    *heading = HEADING_UP + index;
    return known;
}

bool do_move(Ui *ui, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    crosshair_move(ui, heading, 1);
    return true;
}

bool do_drag(Ui *ui, const char *argument, Error *error) {
    Heading heading = HEADING_NONE;
    if (!parse_heading(argument, &heading, error))
        return false;
    const bool paints = ui->crosshair.shown && ui->crosshair.tool != TOOL_SELECT;
    crosshair_move(ui, heading, paints ? 1 : LONG_STRIDES);
    return !paints || crosshair_use(ui, error);
}

bool do_zoom(Ui *ui, const char *argument, Error *error) {
    static const Param limits = {"zoom", NULL, PARAM_RANGE(1, CAMERA_MAX_ZOOM, 0, 1)};
    double zoom = ui->camera.zoom;
    if (name_equal(argument, "fit")) {
        ui->camera = world_camera(ui->world, ui->camera.canvas);
        ui->selection.following = false;
        zoom = 1;
    } else if (name_equal(argument, "in")) {
        zoom *= ZOOM_STEP;
    } else if (name_equal(argument, "out")) {
        zoom /= ZOOM_STEP;
    } else if (!param_parse(&limits, argument, &zoom, error)) {
        return false;
    }
    crosshair_zoom(ui, zoom < 1.05 ? 1 : (float)zoom);
    return true;
}

PLAIN_ACTION(do_next) {
    selection_advance(ui, 1);
}

PLAIN_ACTION(do_previous) {
    selection_advance(ui, -1);
}

PLAIN_ACTION(do_follow) {
    if (ui->selection.id == NOBODY)
        selection_set(ui, world_nearest(ui->world, crosshair_target(ui)));
    ui->selection.following = !ui->selection.following && ui->selection.id != NOBODY;
    ui->selection.kept_in_view = false;
}

PLAIN_ACTION(do_closeup) {
    selection_close_up(ui);
}

/* With nobody to select, it starts out holding the first tool. */
PLAIN_ACTION(do_crosshair) {
    const WorldKind *kind = ui->world->kind;
    if (ui->crosshair.shown)
        ui->crosshair.shown = false;
    else
        crosshair_show(ui, kind->genomes != NULL ? TOOL_SELECT : first_placed_tool(kind));
}

bool do_use(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (ui->crosshair.shown || ui->world->kind->genomes != NULL)
        return crosshair_use(ui, error);
    do_crosshair_plainly(ui);
    return true;
}

static void show_brain(Ui *ui, BrainView view) {
    if (ui->selection.id == NOBODY)
        selection_advance(ui, 1);
    brain_page_toggle(ui, view);
    /* So that after a death the page goes on to another brain. */
    ui->selection.following |= ui->page == &brain_page && ui->selection.id != NOBODY;
}

PLAIN_ACTION(do_brain) {
    show_brain(ui, BRAIN_CIRCUIT);
}

PLAIN_ACTION(do_weights) {
    show_brain(ui, BRAIN_WEIGHTS);
}

PLAIN_ACTION(do_events) {
    story_toggle_with_events(ui);
}

PLAIN_ACTION(do_portrait) {
    if (ui->selection.id == NOBODY)
        selection_advance(ui, 1);
    page_toggle(ui, &portrait_page);
}

bool do_find(Ui *ui, const char *argument, Error *error) {
    static const char *const names[FAME_COUNT] = {"oldest", "prolific", "predator", "latest"};
    uint32_t fame = 0;
    if (!names_require(NAMES_OF(names), "kind of fame", argument, &fame, error))
        return false;
    const uint64_t id = world_most_famous(ui->world, (Fame)fame, ui->selection.species);
    if (id == NOBODY)
        return error_fail(error, "Nobody can claim to be %s", fame_titles[fame]);
    selection_set(ui, id);
    selection_reveal(ui);
    return true;
}

PLAIN_ACTION(do_tour) {
    tour_toggle(ui);
}

static void cycle_focus(Ui *ui, int32_t direction) {
    const Panel *const order[] = {NULL, &controls_panel, &inspector_panel};
    const int32_t count = (int32_t)COUNT_OF(order) - (ui->world->kind->genomes == NULL);
    int32_t place = 0;
    while (place + 1 < count && order[place] != ui->focus)
        place++;
    const Panel *next = order[wrap_i32(place + direction, count)];
    if (next == &controls_panel)
        ui_face(ui, FORK_TWIN);
    ui->focus = next;
    ui->page = NULL;
    if (ui->focus == &inspector_panel && ui->selection.id == NOBODY)
        selection_set(ui, world_nearest(ui->world, crosshair_target(ui)));
}

bool do_pane(Ui *ui, const char *argument, Error *error) {
    static const char *const names[] = {"next", "previous"};
    uint32_t index = 0;
    if (*argument != '\0' && !names_require(NAMES_OF(names), "pane", argument, &index, error))
        return false;
    cycle_focus(ui, index == 0 ? 1 : -1);
    return true;
}

PLAIN_ACTION(do_back) {
    if (ui->page != NULL)
        ui->page = NULL;
    else if (ui->focus != NULL)
        ui->focus = NULL;
    else if (ui->crosshair.shown)
        ui->crosshair.shown = false;
    else if (ui->selection.id != NOBODY)
        selection_set(ui, NOBODY);
    else
        ui->selection.species = NOBODY;
}

PLAIN_ACTION(do_command) {
    prompt_open(&ui->prompt, "");
}

PLAIN_ACTION(do_redraw) {
    ui->wants.redraw = true;
}

PLAIN_ACTION(do_suspend) {
    ui->wants.suspend = true;
}
