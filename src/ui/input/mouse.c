/* The mouse drives the crosshair for a moment, so it can do nothing that keys cannot. */
#include "keys.h"

#include "ui/actions/actions.h"
#include "ui/actions/tools.h"
#include "ui/panes/panes.h"
#include "ui/subjects/crosshair.h"

void mouse_input(Ui *ui, const Input *input) {
    if (panels_covering(ui) == NULL && rect_holds(ui->layout.other, input->x, input->y)) {
        if (input->type == INPUT_PRESS)
            ui_perform(ui, do_flip, "");
        return;
    }
    const Rect area = ui->layout.world;
    const bool wheel = input->type == INPUT_WHEEL_UP || input->type == INPUT_WHEEL_DOWN;
    if (panels_covering(ui) != NULL || !rect_holds(area, input->x, input->y)) {
        const Panel *panel = panels_active(ui) != NULL ? panels_active(ui) : &controls_panel;
        if (wheel)
            panel_key(ui, panel,
                      &(Input){.name = label_format("%s", input->type == INPUT_WHEEL_UP ? "Up"
                                                                                        : "Down")});
        return;
    }
    const Crosshair before = ui->crosshair;
    int32_t tool = before.shown ? before.tool : TOOL_SELECT;
    if (tool == TOOL_SELECT && (input->type == INPUT_DRAG || ui->world->kind->genomes == NULL))
        tool = first_placed_tool(ui->world->kind);
    ui->crosshair = (Crosshair){true, input->x - area.x, input->y - area.y, tool, before.text};
    Error error;
    if (wheel)
        crosshair_zoom(ui, ui->camera.zoom * (input->type == INPUT_WHEEL_UP ? 1.2f : 1 / 1.2f));
    else if (!crosshair_use(ui, &error))
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    ui->crosshair.shown &= before.shown;
    ui->crosshair.tool = before.tool;
}
