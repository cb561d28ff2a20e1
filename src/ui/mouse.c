/* The mouse drives the crosshair for a moment, so it can do nothing that keys cannot. */
#include "state.h"

static int32_t first_placed_tool(const WorldKind *kind) {
    for (uint32_t tool = 0; tool < kind->tool_count; tool++) {
        if (kind->tools[tool].placed)
            return (int32_t)tool;
    }
    return TOOL_SELECT;
}

void mouse_input(Viewer *viewer, const Input *input) {
    const Rect area = viewer->layout.world;
    const bool wheel = input->type == INPUT_WHEEL_UP || input->type == INPUT_WHEEL_DOWN;
    if (panels_covering(viewer) != NULL || !rect_holds(area, input->x, input->y)) {
        const Panel *panel =
            panels_active(viewer) != NULL ? panels_active(viewer) : &controls_panel;
        if (wheel)
            panel->key(viewer, &(Input){.name = label_format(
                                            "%s", input->type == INPUT_WHEEL_UP ? "Up" : "Down")});
        return;
    }
    const Crosshair before = viewer->crosshair;
    int32_t tool = before.shown ? before.tool : TOOL_SELECT;
    if (input->type == INPUT_DRAG && tool == TOOL_SELECT)
        tool = first_placed_tool(viewer->world->kind);
    viewer->crosshair = (Crosshair){true, input->x - area.x, input->y - area.y, tool};
    if (wheel)
        gaze_zoom(viewer, viewer->camera.zoom * (input->type == INPUT_WHEEL_UP ? 1.2f : 1 / 1.2f));
    else
        gaze_use_tool(viewer);
    viewer->crosshair.shown &= before.shown;
    viewer->crosshair.tool = before.tool;
}
