#include "state.h"

#include <stdlib.h>
#include <string.h>

/* Figures that changed with every frame would be harder to read, and cost more than the world. */
#define PANE_INTERVAL 0.16
/* On a slow link they wait longer still, so as to leave room for the picture. */
#define BYTES_BETWEEN_PANES 9000.0
#define NOTICE_SECONDS 3.0
#define READING_SECONDS_PER_LETTER 0.04

void viewer_touch(Viewer *viewer) {
    viewer->panes_stale = viewer->picture_stale = true;
}

/* The camera stays where it was if the new world has the same shape, as after an undo. */
static void adopt_world(Viewer *viewer) {
    const World *world = session_world(viewer->session);
    const Point span = world_span(world);
    viewer->world = world;
    viewer->epoch = viewer->session->epoch;
    viewer->next_params = world->params;
    if (span.x != viewer->camera.world.x || span.y != viewer->camera.world.y) {
        viewer->camera = world_camera(world, viewer->camera.canvas);
        viewer->zoom_chosen = false;
    }
    viewer->crosshair = (Crosshair){.tool = TOOL_SELECT};
    viewer->page = NULL;
    viewer->highlighted = NOBODY;
    viewer->window = (TimeWindow){0};

    viewer->pace.paused |= viewer->session->visiting;
    if (viewer_shows(viewer, DISPLAY_REDUCED_MOTION) && world->tick == 0 &&
        world->kind->settling_ticks > 0 && !viewer->session->visiting)
        viewer->pace.paused |=
            session_step_to(viewer->session, world->kind->settling_ticks) != PLAY_GOES_ON;
    absence_reset(viewer);
    selection_set(viewer, NOBODY);
    viewer->charted = 0;
    wakes_free(&viewer->wakes);
    bindings_default(&viewer->bindings, world->kind);
    for (uint32_t index = 0; index < viewer->config->key_count; index++)
        bindings_add(&viewer->bindings, viewer->config->keys[index].key.text,
                     viewer->config->keys[index].command.text);
    viewer_resize(viewer, viewer->screen.columns, viewer->screen.rows);
}

void viewer_follow_session(Viewer *viewer) {
    Session *session = viewer->session;
    if (viewer->epoch != session->epoch)
        adopt_world(viewer);
    if (session->news[0] != '\0')
        viewer_notify(viewer, ROLE_TEXT, "%s", session->news);
    session->news[0] = '\0';
}

static void welcome(const Viewer *viewer) {
    Session *session = viewer->session;
    const Label worlds = bindings_keys_for(&viewer->bindings, "worlds");
    const Label help = bindings_keys_for(&viewer->bindings, "help");
    if (session->news[0] != '\0' && viewer->world->tick == 0 && worlds.text[0] && help.text[0])
        text_append(session->news, sizeof session->news,
                    ". %s shows other worlds, and %s every key", worlds.text, help.text);
}

Viewer *viewer_create(const ViewerSetup *setup, double now) {
    Viewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->session = setup->session;
    viewer->config = setup->config;
    viewer->theme = setup->theme;
    viewer->display = setup->config->display;
    viewer->pace = pace_start(setup->speed, now);
    viewer->now = now;
    viewer->link_rate = INFINITY;
    viewer->look = display_look(&viewer->display, (Look){COLOURS_TRUE, GLYPHS_BRAILLE});
    viewer->sheet = sheet_create();
    screen_resize(&viewer->screen, 80, 24);
    adopt_world(viewer);
    welcome(viewer);
    viewer_follow_session(viewer);
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    wakes_free(&viewer->wakes);
    canvas_free(&viewer->canvas);
    screen_free(&viewer->screen);
    sheet_destroy(viewer->sheet);
    free(viewer->listing);
    free(viewer->menu.rows);
    free(viewer->timeline.checkpoints);
    free(viewer);
}

/* A world may gain or lose its walls as it runs. */
static void keep_camera_inside(Viewer *viewer) {
    viewer->camera.walled = world_walled(viewer->world);
    camera_pan(&viewer->camera, (Point){0, 0});
}

void viewer_resize(Viewer *viewer, int32_t columns, int32_t rows) {
    const Point span = world_span(viewer->world);
    /* Any part of a torus is as good as another, but a floor should not be cut off. */
    const float wanted_rows =
        world_walled(viewer->world) ? span.y * viewer->world->kind->legible_scale / 4 : 0;
    screen_resize(&viewer->screen, columns, rows);
    viewer->layout = viewer_shows(viewer, DISPLAY_ZEN)
                         ? layout_bare(columns, rows)
                         : layout_compute(columns, rows, span.x / span.y, (int32_t)wanted_rows);
    const Rect area = viewer->layout.world;
    canvas_resize(&viewer->canvas, 2 * area.width, 4 * area.height);
    viewer->camera.canvas = (Point){(float)viewer->canvas.width, (float)viewer->canvas.height};
    if (!viewer->zoom_chosen) {
        viewer->camera.zoom = 1;
        const float wanted = viewer->world->kind->legible_scale / camera_scale(&viewer->camera);
        viewer->camera.zoom = clamp_f(floorf(2 * wanted + 0.1f) / 2, 1, CAMERA_MAX_ZOOM);
    }
    keep_camera_inside(viewer);
    viewer->crosshair.x = clamp_i32(viewer->crosshair.x, 0, area.width - 1);
    viewer->crosshair.y = clamp_i32(viewer->crosshair.y, 0, area.height - 1);
    viewer_touch(viewer);
}

void viewer_set_look(Viewer *viewer, Look detected) {
    const Look look = display_look(&viewer->display, detected);
    if (look.colours != viewer->look.colours || look.glyphs != viewer->look.glyphs)
        viewer_touch(viewer);
    viewer->look = look;
}

void viewer_notify(Viewer *viewer, Role role, const char *format, ...) {
    Notice *notice = &viewer->notice;
    TEXT_FORMAT_ARGUMENTS(notice->text, format);
    notice->role = role;
    notice->until =
        viewer->now + NOTICE_SECONDS + READING_SECONDS_PER_LETTER * (double)strlen(notice->text);
    viewer->panes_stale = true;
}

static void step_owed_ticks(Viewer *viewer, double seconds) {
    viewer->picture_stale |= pace_owes_tick(&viewer->pace);
    if (session_play(viewer->session, &viewer->pace, seconds) == PLAY_DIED_OUT) {
        viewer_notify(viewer, ROLE_WARNING,
                      "Everything has died, so the world is paused. :timeline keeps its last "
                      "living checkpoint");
        viewer->notice.until = INFINITY;
    }
}

static void advance_session(Viewer *viewer, double seconds) {
    Session *session = viewer->session;
    const ErrorKind failure = session->autosave.failure.kind;
    Error error;
    if (session_replaying(session)) {
        viewer->pace.owed = 0;
        viewer->panes_stale = true;
        if (!session_advance_replay(session, seconds, &error))
            viewer_notify(viewer, ROLE_WARNING, "%s", error.message);
    } else {
        step_owed_ticks(viewer, seconds);
    }
    session_update(session, viewer->now);
    viewer->panes_stale |= session->autosave.failure.kind != failure;
    viewer_follow_session(viewer);
}

bool viewer_advance(Viewer *viewer, double now, double seconds) {
    viewer->now = now;
    pace_update(&viewer->pace, now);
    if (seconds > 0)
        advance_session(viewer, seconds);
    if (viewer->notice.text[0] != '\0' && now >= viewer->notice.until) {
        viewer->threat = viewer->prompt.open ? viewer->threat : (Label){{0}};
        viewer->notice.text[0] = '\0';
        viewer_touch(viewer);
    }
    selection_update(viewer);
    tour_update(viewer);
    return !pace_owes_tick(&viewer->pace);
}

double viewer_next_change(const Viewer *viewer) {
    if (!viewer->pace.paused || viewer->picture_stale || viewer->panes_stale ||
        selection_gliding(viewer))
        return viewer->now;
    return viewer->notice.text[0] != '\0' ? viewer->notice.until : INFINITY;
}

static void draw_world(Viewer *viewer) {
    const World *world = viewer->world;
    Captions captions;
    captions.count = 0;
    keep_camera_inside(viewer);
    canvas_clear_ink(&viewer->canvas);
    canvas_set_look(&viewer->canvas, viewer->look);
    const Crosshair *crosshair = &viewer->crosshair;
    const ToolUse pending = {.tool = (uint32_t)crosshair->tool,
                             .place = crosshair_target(viewer),
                             .text = crosshair->text.text};
    world->kind->draw(
        world,
        &(Scene){.canvas = &viewer->canvas,
                 .camera = &viewer->camera,
                 .theme = &viewer->theme,
                 .view = &world->view,
                 .wakes = &viewer->wakes,
                 .captions = &captions,
                 .pending = crosshair->shown && crosshair->tool != TOOL_SELECT ? &pending : NULL,
                 .selected = viewer->selected,
                 .highlighted = viewer->highlighted});
    draw_marks(viewer);
    captions_draw(viewer, &captions);
}

const Screen *viewer_render(Viewer *viewer) {
    if (panels_covering(viewer) == NULL)
        draw_world(viewer);
    viewer->picture_drawn = viewer->now;
    const double interval = fmax(PANE_INTERVAL, BYTES_BETWEEN_PANES / viewer->link_rate);
    if (viewer->panes_stale ||
        (!viewer->pace.paused && viewer->now >= viewer->panes_drawn + interval)) {
        sheet_begin(viewer->sheet, viewer->screen.columns, viewer->screen.rows, viewer->look,
                    viewer->theme.colours[ROLE_PANEL]);
        panels_draw(viewer);
        sheet_finish(viewer->sheet);
        viewer->panes_drawn = viewer->now;
    }
    sheet_overlay(viewer->sheet, &viewer->screen);
    viewer->panes_stale = viewer->picture_stale = false;
    return &viewer->screen;
}
