#include "experiment_pace.h"

#include "ui/pages/pages.h"

/* In seconds, on a machine that keeps up: time to read the question, and then to watch. */
#define GROWING_SECONDS 10.0
#define MEASURING_SECONDS 25.0

static ExperimentStage stage_of(const Session *session) {
    const ExperimentState *experiment = session_experiment(session);
    return experiment == NULL           ? EXPERIMENT_NONE
           : experiment->answered       ? EXPERIMENT_ANSWERED
           : session_is_forked(session) ? EXPERIMENT_MEASURING
                                        : EXPERIMENT_GROWING;
}

static double speed_for(const Ui *ui, ExperimentStage stage) {
    const ExperimentState *experiment = session_experiment(ui->session);
    if (stage != EXPERIMENT_GROWING && stage != EXPERIMENT_MEASURING)
        return ui->twins.own_speed;
    const ExperimentPlan *plan = experiment->plan;
    const double ticks_a_second =
        stage == EXPERIMENT_GROWING
            ? (double)plan->fork_tick / GROWING_SECONDS
            : (double)(plan->last_tick - plan->fork_tick) / MEASURING_SECONDS;
    return ceil(ticks_a_second / TICKS_PER_SECOND);
}

void experiment_follow(Ui *ui) {
    const ExperimentStage was = ui->twins.stage;
    const ExperimentStage stage = stage_of(ui->session);
    if (stage == was)
        return;
    Pace *pace = ui->detour.kind != DETOUR_NONE ? &ui->detour.own_pace : &ui->pace;
    const bool paced = stage == EXPERIMENT_GROWING || stage == EXPERIMENT_MEASURING;
    if (!ui->twins.paced)
        ui->twins.own_speed = pace->speed;
    /* Whoever has asked for flat out has no wish to wait. */
    const bool hurried = paced && was == EXPERIMENT_GROWING && pace->speed == SPEED_FLAT_OUT;
    const bool paused = pace->paused;
    *pace = pace_start(hurried ? SPEED_FLAT_OUT : speed_for(ui, stage), ui->now);
    pace->paused = paused;
    ui->twins.paced = paced;
    ui->twins.stage = stage;
    if (was == EXPERIMENT_ABOUT_TO_BEGIN) {
        ui->camera.centre = world_camera(ui->world, ui->camera.canvas).centre;
        ui->zoom_chosen = false;
        ui_lay_out(ui);
    }
    if (stage == EXPERIMENT_ANSWERED)
        page_open(ui, &compare_page);
    ui_touch(ui);
}
