#pragma once

/* What a brain does, found by showing it made-up situations that differ in one respect. */

#include "brain_copies.h"
#include "questions.h"
#include "situation.h"

enum {
    TRIALS = 2 * MAX_LANES,
    MAX_QUESTIONS = 1 + 2 * MAX_SENSES,
    USUAL_QUESTION = 0 /* the one with CONTRAST_NONE */
};

/* Only what one creature could meet or do, in its world as it is now, is ever put to a brain. */
typedef struct {
    BrainCopies copies;
    bool can_feel[MAX_SENSES], can_do[ACT_COUNT];
    Question questions[MAX_QUESTIONS];
    uint32_t question_count;
    Bank staged; /* the senses for every trial of both situations of each question */
    uint32_t allowed[MAX_QUESTIONS][2][ACT_COUNT]; /* a bit for each trial where the act counts */
} Probe;

/* Half the difference between a question's situations, so from -1 to 1; or the usual level. */
typedef struct {
    float acts[MAX_QUESTIONS][ACT_COUNT];
    float units[MAX_QUESTIONS][HIDDEN_UNITS];
} Answers;

Probe probe_open(const World *world, uint32_t index);
void probe_close(Probe *probe);
/* These try the brain that is in the probe's copies. The first leaves its signals there. */
void probe_try(const Probe *probe, uint32_t question, bool first);
void probe_ask(const Probe *probe, Answers *answers);

/* The least answer that amounts to a habit. */
float probe_threshold(const Probe *probe, uint32_t question, Act act);

/* The few findings that are most worth telling, best first. Start from {0}. */
typedef struct {
    uint32_t count;
    struct Finding {
        uint32_t question;
        Act act;
        float interest;
    } best[MAX_HABITS];
} Findings;

void findings_offer(Findings *findings, const Probe *probe, uint32_t question, Act act, float size);
/* Fills at most MAX_HABITS, and returns how many. */
uint32_t probe_habits(const Probe *probe, const Answers *answers, Label *habits);
