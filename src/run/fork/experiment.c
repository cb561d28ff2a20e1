/* Sampling both worlds of an experiment, and judging what came of it. */
#include "experiment_run.h"

#include <stdlib.h>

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

void experiment_sample(ExperimentRun *run, const ForkState *fork) {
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

bool experiment_observe(Session *session) {
    ExperimentRun *run = session->experiment;
    if (run == NULL || run->state.answered || !session_is_forked(session))
        return false;
    const ForkState fork = session_fork_state(session);
    experiment_sample(run, &fork);
    if (session->world->tick >= run->plan->last_tick)
        judge(&run->state);
    return run->state.answered;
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
