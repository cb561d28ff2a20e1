/* Actions that give a world a twin, and look from one to the other. */
#include "actions.h"

#include "ui/catch_up.h"
#include "ui/pages/pages.h"

static bool require_fork(const Ui *ui, Error *error) {
    return session_is_forked(ui->session) ||
           error_usage(error, "This world has no twin; :fork makes one");
}

bool do_fork(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (session_is_forked(ui->session)) {
        page_toggle(ui, &keep_page);
        return true;
    }
    if (!session_fork(ui->session, error))
        return false;
    /* So that a change is made at the very moment of the fork. */
    ui->pace.paused = true;
    ui->focus = NULL;
    session_add_news(ui->session,
                     "Forked, and paused. Change the twin if you like; Space runs both");
    return true;
}

bool do_flip(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (!require_fork(ui, error))
        return false;
    const bool to_twin = session_fork_state(ui->session).faced == FORK_ORIGINAL;
    ui_face(ui, to_twin ? FORK_TWIN : FORK_ORIGINAL);
    return true;
}

bool do_compare(Ui *ui, const char *argument, Error *error) {
    (void)argument;
    if (!require_fork(ui, error))
        return false;
    page_toggle(ui, &compare_page);
    return true;
}

bool do_experiment(Ui *ui, const char *argument, Error *error) {
    ExperimentPlan *plan =
        experiment_read(argument, session_catalogue(ui->session), seed_fresh(), error);
    World *world = plan != NULL ? experiment_found(plan, ui->world->engine, error) : NULL;
    const Label run = plan != NULL && kept_name_check("run", plan->name.text, &(Error){0})
                          ? plan->name
                          : label_format("experiment");
    if (world == NULL || !ui_start_named(ui, world, run.text, "the experiment", error)) {
        experiment_free(plan);
        return false;
    }
    session_begin_experiment(ui->session, plan);
    ui->focus = NULL;
    /* One that follows another has a pace and a view of its own too. */
    ui->twins.stage = EXPERIMENT_ABOUT_TO_BEGIN;
    return true;
}
