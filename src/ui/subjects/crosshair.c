#include "crosshair.h"

#define PAN_SHARE 0.08f

int32_t first_placed_tool(const WorldKind *kind) {
    for (uint32_t tool = 0; tool < kind->tool_count; tool++) {
        if (kind->tools[tool].placed && !kind->tools[tool].passive)
            return (int32_t)tool;
    }
    return TOOL_SELECT;
}

void crosshair_show(Ui *ui, int32_t tool) {
    const Rect area = ui->layout.world;
    if (!ui->crosshair.shown)
        ui->crosshair = (Crosshair){.shown = true, .x = area.width / 2, .y = area.height / 2};
    ui->crosshair.tool = tool;
    ui->crosshair.text = (Label){{0}};
    ui->focus = ui->page = NULL;
    ui->director.dismissed = true;
}

Point crosshair_dot(const Ui *ui) {
    return (Point){2 * (float)ui->crosshair.x + 1, 4 * (float)ui->crosshair.y + 2};
}

static Point focal_dot(const Ui *ui) {
    const Point canvas = ui->camera.canvas;
    return ui->crosshair.shown ? crosshair_dot(ui) : (Point){canvas.x / 2, canvas.y / 2};
}

Point crosshair_target(const Ui *ui) {
    return camera_to_world(&ui->camera, focal_dot(ui));
}

void crosshair_move(Ui *ui, Heading heading, int32_t strides) {
    const int32_t right = strides * ((heading == HEADING_RIGHT) - (heading == HEADING_LEFT));
    const int32_t down = strides * ((heading == HEADING_DOWN) - (heading == HEADING_UP));
    /* Whole pixels, so that a pan shifts the picture without changing it. */
    const float stride = 4 * ceilf(PAN_SHARE * ui->camera.canvas.y / 4);
    Point pan = {(float)right * stride, (float)down * stride};
    Crosshair *crosshair = &ui->crosshair;
    if (crosshair->shown) {
        const int32_t x = crosshair->x + 2 * right;
        const int32_t y = crosshair->y + down;
        crosshair->x = clamp_i32(x, 0, ui->layout.world.width - 1);
        crosshair->y = clamp_i32(y, 0, ui->layout.world.height - 1);
        pan = (Point){2 * (float)(x - crosshair->x), 4 * (float)(y - crosshair->y)};
    }
    if (pan.x != 0 || pan.y != 0)
        ui->selection.following = ui->selection.kept_in_view = false;
    camera_pan(&ui->camera, pan);
    ui->director.dismissed = true;
    const WorldKind *kind = ui->world->kind;
    for (uint32_t tool = 0; crosshair->shown && tool < kind->tool_count; tool++) {
        const Command command = command_tool(tool, crosshair_target(ui));
        /* While paused it would pile up, and it would turn a visit to the past into a new run. */
        if (kind->tools[tool].passive && !ui->pace.paused &&
            ui->world == session_world(ui->session) && !session_state(ui->session).visiting)
            session_apply(ui->session, &command, &(Error){0});
    }
}

void crosshair_zoom(Ui *ui, float zoom) {
    camera_zoom(&ui->camera, zoom, focal_dot(ui));
    ui->zoom_chosen = ui->director.dismissed = true;
}
