/* Beginning an experiment, and forking it on time. */
#include "experiment_run.h"

static void count_from(ScriptLines lines, uint64_t first, uint64_t last) {
    for (ScriptLine *line = lines.items; line < lines.items + lines.count; line++) {
        line->first += first;
        line->last = line->last < last - first ? line->last + first : last;
    }
}

bool experiment_wants_fork(const Session *session) {
    return session->experiment != NULL && !session_is_forked(session) &&
           session->world->tick >= session->experiment->plan->fork_tick;
}

void experiment_fork_if_due(Session *session) {
    if (!experiment_wants_fork(session))
        return;
    ExperimentRun *run = session->experiment;
    const Detour detour = session->detour;
    Error error;
    session->experiment = NULL;
    const bool forked = fork_begin(session, &error);
    session->experiment = run;
    if (!forked) {
        experiment_end(session);
        session_add_news(session, "%s", error.message);
        return;
    }
    session->detour = detour;
    /* So that an experiment which names its seed comes out the same each time. */
    session->fork.dice = rng_mix(session->world->seed) % 1000000;
    const ForkState fork = session_fork_state(session);
    experiment_sample(run, &fork);
    script_free(&session->script);
    session->script = run->plan->twin;
    run->plan->twin = (Script){0};
    session->script.path = run->plan->document.source;
    count_from(session->script.once, run->plan->fork_tick, run->plan->last_tick);
    count_from(session->script.repeated, run->plan->fork_tick, run->plan->last_tick);
    session_begin_script(session);
    /* A change that comes later is to be the only one. */
    if (session->script.once.count + session->script.repeated.count > 0)
        session->fork.keeps_dice = true;
}

void session_begin_experiment(Session *session, ExperimentPlan *plan) {
    experiment_end(session);
    ExperimentRun *run = session->experiment = memory_zeroed(1, sizeof *run);
    const uint64_t samples = (plan->last_tick - plan->fork_tick) / HISTORY_INTERVAL;
    /* Few enough that the series are never thinned. */
    run->interval = HISTORY_INTERVAL * (samples / (HISTORY_CAPACITY - 2) + 1);
    run->state.plan = run->plan = plan;
    for (uint32_t row = 0; row < plan->measure_count; row++)
        run->columns[row] = plan->measures[row].title.text;
    for (ForkSide side = 0; side < FORK_SIDES; side++)
        run->state.series[side] = history_create(NAMES(run->columns, plan->measure_count));
    experiment_fork_if_due(session);
}
