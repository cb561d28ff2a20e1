#include "catch_up.h"

#include "absence.h"
#include "detour.h"
#include "opening.h"
#include "ui/subjects/selection.h"

/* The camera stays where it was if the new world has the same shape, as after an undo. */
void ui_take_world(Ui *ui) {
    const World *world = session_world(ui->session);
    const Point span = world_span(world);
    const SessionState state = session_state(ui->session);
    ui->world = world;
    ui->epoch = state.epoch;
    ui->next_params = world->params;
    if (span.x != ui->camera.world.x || span.y != ui->camera.world.y) {
        ui->camera = world_camera(world, ui->camera.canvas);
        ui->zoom_chosen = false;
        ui->director = (Director){0};
    }
    if (world->kind->opening_place != NULL && !ui->zoom_chosen && !state.travelled)
        ui->camera.centre = world->kind->opening_place(world);
    ui->crosshair = (Crosshair){.tool = TOOL_SELECT};
    ui->page = NULL;
    ui->selection.species = NOBODY;
    ui->readout = (Readout){0};
    ui->charting = (Charting){0};
    if (state.visiting)
        ui->pace.paused = state.detour.kind != DETOUR_RERUN;
    if (ui_shows(ui, DISPLAY_REDUCED_MOTION) && world->tick == 0 &&
        world->kind->settling_ticks > 0 && !state.visiting)
        ui->pace.paused |=
            session_step_to(ui->session, world->kind->settling_ticks) != PLAY_GOES_ON;
    absence_begin(ui);
    selection_carry(ui, state.travelled);
    wakes_free(&ui->wakes);
    bindings_default(&ui->bindings, world->kind);
    for (uint32_t index = 0; index < ui->config->key_count; index++)
        bindings_add(&ui->bindings, ui->config->keys[index].key.text,
                     ui->config->keys[index].command.text);
    ui_lay_out(ui);
    opening_begin(ui);
    detour_follow(ui);
}

void ui_catch_up(Ui *ui) {
    Session *session = ui->session;
    detour_follow(ui);
    if (ui->epoch != session_state(session).epoch)
        ui_take_world(ui);
    const char *news = session_state(session).news;
    if (news[0] != '\0')
        ui_notify(ui, ROLE_TEXT, "%s", news);
    session_clear_news(session);
}
