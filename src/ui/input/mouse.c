/* The mouse drives the crosshair for a moment, so it can do nothing that keys cannot. */
#include "ui/state.h"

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
    if (tool == TOOL_SELECT && (input->type == INPUT_DRAG || viewer->world->kind->genomes == NULL))
        tool = first_placed_tool(viewer->world->kind);
    viewer->crosshair = (Crosshair){true, input->x - area.x, input->y - area.y, tool, before.text};
    Error error;
    if (wheel)
        crosshair_zoom(viewer,
                       viewer->camera.zoom * (input->type == INPUT_WHEEL_UP ? 1.2f : 1 / 1.2f));
    else if (!crosshair_use(viewer, &error))
        viewer_notify(viewer, ROLE_WARNING, "%s", error.message);
    viewer->crosshair.shown &= before.shown;
    viewer->crosshair.tool = before.tool;
}
