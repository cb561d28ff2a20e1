/* Running an experiment: forking on time, sampling both worlds, and judging what came of it. */
#include "gauges.h"
#include "run/session_private.h"

#include <stdlib.h>

struct ExperimentRun {
    ExperimentState state;
    ExperimentPlan *plan;
    const char *columns[MOST_MEASURES];
    Descent descents[FORK_SIDES];
    uint64_t interval; /* ticks between samples */
};

static void count_from(ScriptLines lines, uint64_t first, uint64_t last) {
    for (ScriptLine *line = lines.items; line < lines.items + lines.count; line++) {
        line->first += first;
        line->last = line->last < last - first ? line->last + first : last;
    }
}

static double read_gauge(const ExperimentRun *run, const ExperimentMeasure *measure,
                         const ForkState *fork, ForkSide side) {
    const World *world = fork->worlds[side];
    const History *history = &world->history;
    if (measure->gauge == GAUGE_WEST_EAST_GAP)
        return gauge_west_east_gap(world);
    if (measure->gauge == GAUGE_WEST_EAST_SPECIES)
        return gauge_west_east_species(world);
    if (measure->gauge == GAUGE_WINNERS_SHARE)
        return descent_share(
            &run->descents[side], world,
            descent_winner(&run->descents[FORK_ORIGINAL], fork->worlds[FORK_ORIGINAL]));
    return history_value(history, history->count - 1, measure->stat);
}

static void sample(ExperimentRun *run, const ForkState *fork) {
    const bool due = fork->worlds[FORK_TWIN]->tick % run->interval == 0;
    for (ForkSide side = 0; side < FORK_SIDES; side++) {
        double values[MOST_MEASURES];
        descent_keep_up(&run->descents[side], fork->worlds[side], &fork->point);
        for (uint32_t row = 0; due && row < run->plan->measure_count; row++)
            values[row] = read_gauge(run, &run->plan->measures[row], fork, side);
        if (due)
            history_add(&run->state.series[side], fork->worlds[side]->tick, values);
    }
}

static bool is_met(const ExperimentMeasure *measure, const double figures[FORK_SIDES]) {
    const double gap = figures[FORK_TWIN] - figures[FORK_ORIGINAL];
    const double margin = measure->margin * (measure->relative ? fabs(figures[FORK_ORIGINAL]) : 1);
    return measure->expects == EXPECT_NOTHING ||
           (measure->expects != EXPECT_LOWER && gap > margin) ||
           (measure->expects != EXPECT_HIGHER && -gap > margin);
}

static void judge(ExperimentState *state) {
    state->answered = state->appeared = true;
    for (uint32_t row = 0; row < state->plan->measure_count; row++) {
        const ExperimentMeasure *measure = &state->plan->measures[row];
        for (ForkSide side = 0; side < FORK_SIDES; side++)
            state->figures[row][side] = series_figure(&state->series[side], row, measure->take);
        state->met[row] = is_met(measure, state->figures[row]);
        state->appeared &= state->met[row];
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
    sample(run, &fork);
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

bool experiment_observe(Session *session) {
    ExperimentRun *run = session->experiment;
    if (run == NULL || run->state.answered || !session_is_forked(session))
        return false;
    const ForkState fork = session_fork_state(session);
    sample(run, &fork);
    if (session->world->tick >= run->plan->last_tick)
        judge(&run->state);
    return run->state.answered;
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

void experiment_end(Session *session) {
    ExperimentRun *run = session->experiment;
    if (run == NULL)
        return;
    /* The twin's commands are not kept with its run, so they end here too. */
    if (session_is_forked(session))
        script_free(&session->script);
    for (ForkSide side = 0; side < FORK_SIDES; side++) {
        history_free(&run->state.series[side]);
        descent_free(&run->descents[side]);
    }
    experiment_free(run->plan);
    free(run);
    session->experiment = NULL;
}

const ExperimentState *session_experiment(const Session *session) {
    return session->experiment != NULL ? &session->experiment->state : NULL;
}

Sentence experiment_verdict(const ExperimentState *experiment) {
    return experiment->appeared ? experiment->plan->if_so
                                : sentence_format("The effect did not appear in this run. %s",
                                                  experiment->plan->if_not.text);
}

static Label figure_of(const ExperimentMeasure *measure, double value) {
    if (measure->take == TAKE_SWING)
        return label_format("±%.0f%%", 100 * value);
    if (measure->take == TAKE_RHYTHM)
        return label_format("%.2f", value);
    return measure->is_share ? label_format("%.0f%%", 100 * value) : label_figure(value);
}

Sentence experiment_tell_measure(const ExperimentState *experiment, uint32_t row) {
    static const char *const takes[TAKE_COUNT] = {" at the end", " on average", ", swing",
                                                  ", rhythm from 0 to 1"};
    static const char *const words[] = {"higher", "lower", "different"};
    const ExperimentMeasure *measure = &experiment->plan->measures[row];
    Sentence told = sentence_format(
        "%s%s: %s in the original, %s in the twin.", measure->title.text, takes[measure->take],
        figure_of(measure, experiment->figures[row][FORK_ORIGINAL]).text,
        figure_of(measure, experiment->figures[row][FORK_TWIN]).text);
    const bool in_points =
        measure->take == TAKE_SWING || (measure->is_share && measure->take != TAKE_RHYTHM);
    const Label margin = measure->relative ? label_format("%g%%", 100 * measure->margin)
                         : in_points       ? label_format("%g points", 100 * measure->margin)
                                           : label_format("%g", measure->margin);
    if (!experiment->met[row])
        text_append(told.text, sizeof told.text, " To count, the twin had to be %s by over %s.",
                    words[measure->expects], margin.text);
    return told;
}
