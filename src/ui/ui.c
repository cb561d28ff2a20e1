#include "ui.h"

#include <string.h>

#define NOTICE_SECONDS 3.0
#define READING_SECONDS_PER_LETTER 0.04

void ui_touch(Ui *ui) {
    ui->stale.panes = ui->stale.picture = true;
}

void ui_keep_camera_inside(Ui *ui) {
    ui->camera.walled = world_walled(ui->world);
    camera_pan(&ui->camera, (Point){0, 0});
}

void ui_lay_out(Ui *ui) {
    const int32_t columns = ui->layout.screen.width;
    const int32_t rows = ui->layout.screen.height;
    const Point span = world_span(ui->world);
    /* Any part of a torus is as good as another, but a floor should not be cut off. */
    const float wanted_rows =
        world_walled(ui->world) ? span.y * ui->world->kind->legible_scale / 4 : 0;
    ui->stale.layout = true;
    ui->layout = ui_shows(ui, DISPLAY_ZEN)
                     ? layout_bare(columns, rows)
                     : layout_compute(columns, rows, span.x / span.y, (int32_t)wanted_rows);
    const Rect area = ui->layout.world;
    ui->camera.canvas = (Point){2 * (float)area.width, 4 * (float)area.height};
    if (!ui->zoom_chosen) {
        ui->camera.zoom = 1;
        const float wanted = ui->world->kind->legible_scale / camera_scale(&ui->camera);
        ui->camera.zoom = clamp_f(floorf(2 * wanted + 0.1f) / 2, 1, CAMERA_MAX_ZOOM);
    }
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
