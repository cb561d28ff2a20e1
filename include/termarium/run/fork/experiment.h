#pragma once

/* A question that a fork answers, read from a file as docs/what-if.md describes it. */

#include "termarium/run/fork/fork.h"

enum { MOST_MEASURES = 4 };

/* Beside a world's own stats, an experiment may follow these. */
typedef enum {
    GAUGE_STAT,
    GAUGE_WEST_EAST_GAP,
    GAUGE_WEST_EAST_SPECIES,
    GAUGE_WINNERS_SHARE
} Gauge;
/* How a series becomes one figure. */
typedef enum { TAKE_END, TAKE_MEAN, TAKE_SWING, TAKE_RHYTHM, TAKE_COUNT } Take;
typedef enum { EXPECT_HIGHER, EXPECT_LOWER, EXPECT_DIFFERENT, EXPECT_NOTHING } Expectation;

typedef struct {
    Label title;
    Gauge gauge;
    uint32_t stat;
    Take take;
    Expectation expects; /* of the twin */
    double margin;
    bool relative; /* the margin is a share of the original's figure */
    bool is_share; /* it is shown as a percentage */
} ExperimentMeasure;

typedef struct {
    Label name;
    Sentence question, method, if_so, if_not;
    Recipe recipe;
    uint64_t fork_tick, last_tick;
    Script twin; /* its ticks count from the fork */
    ExperimentMeasure measures[MOST_MEASURES];
    uint32_t measure_count;
    Document document;
    const cJSON *twin_lines; /* in that, for errors to point to */
} ExperimentPlan;

/* By name or path; `seed` holds unless the file names one. Returns NULL on failure. */
ExperimentPlan *experiment_read(const char *name, Catalogue catalogue, uint64_t seed, Error *error);
void experiment_free(ExperimentPlan *plan);
/* The world that it starts from; or NULL, if that cannot take the twin's commands. */
World *experiment_found(const ExperimentPlan *plan, Engine engine, Error *error);

/* An experiment under way, or one that has its answer. */
typedef struct {
    const ExperimentPlan *plan;
    History series[FORK_SIDES]; /* a column for each measure, from the fork on */
    bool answered;
    /* Once it is: */
    double figures[MOST_MEASURES][FORK_SIDES];
    bool met[MOST_MEASURES];
    bool appeared; /* every expectation was met */
} ExperimentState;

/* Takes over the plan, for a session that has just been started with the plan's world. */
void session_begin_experiment(Session *session, ExperimentPlan *plan);
/* NULL unless there is one. It ends with the fork, or when its world is left. */
const ExperimentState *session_experiment(const Session *session);

/* The file's words for an effect that appeared, or for one that did not, which it then says. */
Sentence experiment_verdict(const ExperimentState *experiment);
/* Such as "Grazers: 212 in the original, 340 in the twin". */
Sentence experiment_tell_measure(const ExperimentState *experiment, uint32_t row);
