#include "ui.h"

#include <string.h>

#define MOST_LAPS 1.1f
#define NOTICE_SECONDS 3.0
#define READING_SECONDS_PER_LETTER 0.04

void ui_touch(Ui *ui) {
    ui->stale.panes = ui->stale.picture = true;
}

void ui_keep_camera_inside(Ui *ui) {
    ui->camera.walled = world_walled(ui->world);
    camera_pan(&ui->camera, (Point){0, 0});
}

float ui_opening_zoom(const Ui *ui) {
    const World *world = ui->world;
    Camera camera = camera_squared(&ui->camera);
    camera.zoom = 1;
    const float scale = camera_scale(&camera);
    const WorldKind *kind = world->kind;
    const float wanted = kind->opening_scale != NULL
                             ? kind->opening_scale(world, camera.canvas.x * camera.canvas.y)
                             : kind->legible_scale;
    const float legible = floorf(2 * wanted / scale + 0.1f) / 2;
    const float laps =
        max_f(camera.canvas.x / camera.world.x, camera.canvas.y / camera.world.y) / scale;
    return clamp_f(max_f(legible, !camera.walled && laps > MOST_LAPS ? laps : 1), 1,
                   CAMERA_MAX_ZOOM);
}

bool ui_uses_panes(const Ui *ui) {
    return ui->focus != NULL || ui->selection.id != NOBODY;
}

void ui_forget_wakes(Ui *ui) {
    wakes_free(&ui->wakes);
    wakes_free(&ui->twins.wakes);
}

void ui_lay_out(Ui *ui) {
    const int32_t columns = ui->layout.screen.width;
    const int32_t rows = ui->layout.screen.height;
    const Point span = world_span(ui->world);
    /* Any part of a torus is as good as another, but a floor should not be cut off. */
    const float wanted_rows =
        world_walled(ui->world) ? span.y * ui->world->kind->legible_scale / 4 : 0;
    ui->stale.layout = true;
    const float stretch = ui->camera.stretch;
    const PictureNeeds needs = {span.x / span.y * stretch, (int32_t)(wanted_rows / stretch),
                                ui->world->kind->legend != NULL};
    ui->layout = ui_shows(ui, DISPLAY_ZEN) ? layout_bare(columns, rows)
                                           : layout_compute(columns, rows, needs);
    ui->twins.with_panes = ui_uses_panes(ui);
    if (session_is_forked(ui->session))
        layout_for_twins(&ui->layout, needs, ui->twins.with_panes,
                         session_fork_state(ui->session).faced == FORK_ORIGINAL);
    const Rect area = ui->layout.world;
    ui->camera.canvas = (Point){2 * (float)area.width, 4 * (float)area.height};
    ui->camera.walled = world_walled(ui->world);
    /* A corner of each of two worlds says little of how they differ. */
    const bool compares = session_is_forked(ui->session) || session_experiment(ui->session) != NULL;
    if (!ui->zoom_chosen)
        ui->camera.zoom = compares ? 1 : ui_opening_zoom(ui);
    ui_keep_camera_inside(ui);
    ui->crosshair.x = clamp_i32(ui->crosshair.x, 0, area.width - 1);
    ui->crosshair.y = clamp_i32(ui->crosshair.y, 0, area.height - 1);
    ui_touch(ui);
}

void ui_notify(Ui *ui, Role role, const char *format, ...) {
    Notice *notice = &ui->notice;
    TEXT_FORMAT_ARGUMENTS(notice->text, format);
    notice->role = role;
    notice->until =
        ui->now + NOTICE_SECONDS + READING_SECONDS_PER_LETTER * (double)strlen(notice->text);
    ui->stale.panes = true;
}

bool ui_insists(Ui *ui, const char *what) {
    const Label asked = label_format("%s", what);
    if (strcmp(ui->confirmation.last.text, asked.text) == 0)
        return true;
    ui->confirmation.asked = asked;
    return false;
}
