#include "actions.h"
#include "state.h"

#include "termarium/base/clock.h"

#include <stdlib.h>
#include <string.h>

/* Figures that changed with every frame would be harder to read, and cost more than the world. */
#define PANE_INTERVAL 0.16
/* On a slow link they wait longer still, so as to leave room for the picture. */
#define BYTES_BETWEEN_PANES 9000.0
#define NOTICE_SECONDS 3.0
#define READING_SECONDS_PER_LETTER 0.04

Viewer *viewer_create(const ViewerSetup *setup, double now) {
    Viewer *viewer = memory_zeroed(1, sizeof *viewer);
    viewer->catalogue = setup->catalogue;
    viewer->theme = setup->theme;
    viewer->display = setup->display;
    viewer->pace = pace_start(setup->speed, now);
    viewer->now = now;
    viewer->link_rate = INFINITY;
    viewer->look = display_look(&setup->display, (Look){COLOURS_TRUE, GLYPHS_BRAILLE});
    viewer->sheet = sheet_create();
    screen_resize(&viewer->screen, 80, 24);
    viewer_adopt(viewer, setup->world);
    return viewer;
}

void viewer_destroy(Viewer *viewer) {
    world_destroy(viewer->world);
    wakes_free(&viewer->wakes);
    canvas_free(&viewer->canvas);
    screen_free(&viewer->screen);
    sheet_destroy(viewer->sheet);
    free(viewer);
}

World *viewer_world(const Viewer *viewer) {
    return viewer->world;
}

static void touch(Viewer *viewer) {
    viewer->panes_stale = viewer->picture_stale = true;
}

void viewer_adopt(Viewer *viewer, World *world) {
    world_destroy(viewer->world);
    viewer->world = world;
    viewer->next_params = world->params;
    viewer->camera = camera_fitted(world_span(world), viewer->camera.canvas);
    viewer->crosshair = (Crosshair){.tool = TOOL_SELECT};
    viewer->page = NULL;
    viewer->zoom_chosen = false;
    viewer->highlighted = NOBODY;
    viewer->window = (TimeWindow){0};
    absence_reset(viewer);
    gaze_select(viewer, NOBODY);
    wakes_free(&viewer->wakes);
    bindings_default(&viewer->bindings, world->kind);
    viewer_resize(viewer, viewer->screen.columns, viewer->screen.rows);
}

void viewer_resize(Viewer *viewer, int32_t columns, int32_t rows) {
    const Point span = world_span(viewer->world);
    screen_resize(&viewer->screen, columns, rows);
    viewer->layout = viewer_shows(viewer, DISPLAY_ZEN)
                         ? layout_bare(columns, rows)
                         : layout_compute(columns, rows, span.x / span.y);
    const Rect area = viewer->layout.world;
    canvas_resize(&viewer->canvas, 2 * area.width, 4 * area.height);
    viewer->camera.canvas = (Point){(float)viewer->canvas.width, (float)viewer->canvas.height};
    if (!viewer->zoom_chosen) {
        viewer->camera.zoom = 1;
        const float wanted = viewer->world->kind->legible_scale / camera_scale(&viewer->camera);
        viewer->camera.zoom = clamp_f(floorf(2 * wanted + 0.1f) / 2, 1, CAMERA_MAX_ZOOM);
    }
    viewer->crosshair.x = clamp_i32(viewer->crosshair.x, 0, area.width - 1);
    viewer->crosshair.y = clamp_i32(viewer->crosshair.y, 0, area.height - 1);
    touch(viewer);
}

void viewer_set_look(Viewer *viewer, Look detected) {
    const Look look = display_look(&viewer->display, detected);
    if (look.colours != viewer->look.colours || look.glyphs != viewer->look.glyphs)
        touch(viewer);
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

bool viewer_command(Viewer *viewer, const char *line, Error *error) {
    const Camera camera = viewer->camera;
    const uint64_t selected = viewer->selected;
    const bool touring = viewer->tour.running;
    const bool done = action_run(viewer, line, error);
    /* Whoever takes the camera or the selection ends the tour. */
    if (touring &&
        (viewer->selected != selected || viewer->camera.zoom != camera.zoom ||
         viewer->camera.centre.x != camera.centre.x || viewer->camera.centre.y != camera.centre.y))
        viewer->tour.running = false;
    gaze_update(viewer);
    touch(viewer);
    return done;
}

static void run_and_report(Viewer *viewer, const char *line) {
    Error error;
    if (!viewer_command(viewer, line, &error))
        viewer_notify(viewer, ROLE_WARNING, "%s", error.message);
}

static void press_bound_key(Viewer *viewer, const Input *key, bool armed) {
    const char *line = bindings_find(&viewer->bindings, key->name.text);
    if (line == NULL)
        return;
    const char *warning = action_warning(viewer, line);
    if (warning != NULL && !armed) {
        viewer->armed_key = key->name;
        viewer_notify(viewer, ROLE_WARNING, "%s? Press %s again", warning, key->name.text);
    } else {
        run_and_report(viewer, label_format("%s", line).text);
    }
}

void viewer_input(Viewer *viewer, const Input *input) {
    touch(viewer);
    if (input->type == INPUT_PASTED && viewer->prompt.open)
        prompt_insert(&viewer->prompt, input->text);
    else if (input->type >= INPUT_PRESS && input->type <= INPUT_WHEEL_DOWN &&
             viewer_shows(viewer, DISPLAY_MOUSE))
        mouse_input(viewer, input);
    if (input->type != INPUT_KEY)
        return;
    const bool armed = viewer->notice.text[0] != '\0' && key_is(input, viewer->armed_key.text);
    viewer->armed_key = (Label){{0}};
    viewer->notice.text[0] = '\0';
    absence_end(viewer);
    const Panel *panel = panels_active(viewer);
    const PromptResult typed = viewer->prompt.open ? prompt_key(viewer, input) : PROMPT_IGNORED;
    if (typed == PROMPT_ENTERED)
        run_and_report(viewer, viewer->prompt.line.text);
    else if (typed == PROMPT_IGNORED && (panel == NULL || !panel->key(viewer, input)))
        press_bound_key(viewer, input, armed);
}

bool viewer_advance(Viewer *viewer, double now, double seconds) {
    viewer->now = now;
    pace_update(&viewer->pace, now);
    const double deadline = clock_now() + seconds;
    while (seconds > 0 && pace_owes_tick(&viewer->pace)) {
        world_step(viewer->world);
        pace_count_tick(&viewer->pace);
        viewer->picture_stale = true;
        if (clock_now() >= deadline)
            break;
    }
    if (viewer->notice.text[0] != '\0' && now >= viewer->notice.until) {
        viewer->notice.text[0] = '\0';
        touch(viewer);
    }
    gaze_update(viewer);
    tour_update(viewer);
    return !pace_owes_tick(&viewer->pace);
}

double viewer_next_change(const Viewer *viewer) {
    if (!viewer->pace.paused || viewer->picture_stale || viewer->panes_stale ||
        gaze_gliding(viewer))
        return viewer->now;
    return viewer->notice.text[0] != '\0' ? viewer->notice.until : INFINITY;
}

static void draw_world(Viewer *viewer) {
    const World *world = viewer->world;
    canvas_clear_ink(&viewer->canvas);
    viewer->canvas.coarse = viewer->look.glyphs != GLYPHS_BRAILLE;
    viewer->canvas.haze_cut = viewer->look.colours != COLOURS_TRUE   ? 0.7f
                              : viewer->look.glyphs == GLYPHS_BLOCKS ? 0.6f
                                                                     : 0;
    world->kind->draw(world, &(Scene){.canvas = &viewer->canvas,
                                      .camera = &viewer->camera,
                                      .theme = &viewer->theme,
                                      .view = &world->view,
                                      .wakes = &viewer->wakes,
                                      .selected = viewer->selected,
                                      .highlighted = viewer->highlighted});
    gaze_draw_marks(viewer);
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
