#include "actions.h"

#include "ui/catch_up.h"
#include "ui/panel.h"
#include "ui/subjects/lives.h"
#include "ui/subjects/selection.h"

void ui_perform(Ui *ui, ActionRun *run, const char *argument) {
    const Camera camera = ui->camera;
    const uint64_t selected = ui->selection.id;
    const bool touring = ui->tour.running;
    const Moment before = world_moment(session_world(ui->session));
    Error error;
    const bool done = run(ui, argument, &error);
    session_seal(ui->session);
    /* Whoever takes the camera or the selection ends the tour. */
    if (touring && (ui->selection.id != selected || !camera_same_view(&ui->camera, &camera)))
        ui->tour.running = false;
    ui_catch_up(ui);
    /* A change goes to the twin, so that is where to look. */
    const Moment after = world_moment(session_world(ui->session));
    if (after.tick == before.tick && after.commands != before.commands)
        ui_face(ui, FORK_TWIN);
    if (ui->page != NULL && ui->page->load != NULL)
        ui->page->load(panel_state(ui, ui->page), ui);
    selection_update(ui);
    lives_tell(ui);
    if (!done)
        ui_notify(ui, ROLE_WARNING, "%s", error.message);
    ui_touch(ui);
}
