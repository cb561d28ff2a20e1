#include "catch_up.h"

#include "absence.h"
#include "detour.h"
#include "experiment_pace.h"
#include "opening.h"
#include "panel.h"
#include "ui/subjects/selection.h"

/* The camera stays where it was if the new world has the same shape, as after an undo. */
void ui_take_world(Ui *ui) {
    session_face(ui->session, FORK_TWIN);
    const World *world = session_world(ui->session);
    const Point span = world_span(world);
    const SessionState state = session_state(ui->session);
    ui->world = world;
    ui->session_epoch = state.epoch;
    ui->epoch++;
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
    ui->twins.stat = 0;
    ui_forget_wakes(ui);
    bindings_default(&ui->bindings, world->kind);
    if (session_is_forked(ui->session))
        bindings_add_for_fork(&ui->bindings);
    for (uint32_t index = 0; index < ui->config->key_count; index++)
        bindings_add(&ui->bindings, ui->config->keys[index].key.text,
                     ui->config->keys[index].command.text);
    ui_lay_out(ui);
    opening_begin(ui);
    detour_follow(ui);
}

/* An id stands for the same one in both worlds only if it was given before they parted. */
static void carry_across(Ui *ui, const ForkState *fork) {
    Selection *selection = &ui->selection;
    const bool older = selection->id != NOBODY &&
                       selection_individual(ui).age >= ui->world->tick - fork->point.moment.tick;
    selection->id = older ? selection->id : NOBODY;
    selection->species =
        selection->species <= fork->point.last_species ? selection->species : NOBODY;
    selection->mourned = selection->heir = NOBODY;
}

void ui_face(Ui *ui, ForkSide side) {
    if (!session_is_forked(ui->session) || session_fork_state(ui->session).faced == side)
        return;
    const ForkState fork = session_fork_state(ui->session);
    carry_across(ui, &fork);
    session_watch_life(ui->session, NOBODY);
    session_face(ui->session, side);
    const World *world = ui->world = fork.worlds[side];
    ui->epoch++;
    ui->readout = (Readout){0};
    ui->tour.running = false;
    ui->focus = NULL;
    selection_carry(ui, true);
    ui->life_notices = (LifeNotices){
        .epoch = ui->epoch, .passings = world->family.passings, .fates = world->given_names.told};
    absence_end(ui);
    /* The instruments show whichever is faced. */
    if (ui->page != NULL && ui->page->tab != NULL)
        page_open(ui, ui->page);
    else
        ui->page = NULL;
    ui_forget_wakes(ui);
    ui_lay_out(ui);
}

void ui_catch_up(Ui *ui) {
    Session *session = ui->session;
    detour_follow(ui);
    if (ui->session_epoch != session_state(session).epoch)
        ui_take_world(ui);
    experiment_follow(ui);
    const char *news = session_state(session).news;
    if (news[0] != '\0')
        ui_notify(ui, ROLE_TEXT, "%s", news);
    session_clear_news(session);
}
