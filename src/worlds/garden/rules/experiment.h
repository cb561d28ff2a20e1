#pragma once

/* How a rule has the behaviour that it allows told from chance. Trials run on a copy: see study/.
 */

#include "worlds/garden/state.h"

typedef struct {
    double total, count;
} Mean;

static inline void mean_add(Mean *mean, double value, double weight) {
    mean->total += value * weight;
    mean->count += weight;
}

/* NaN for too few, which then fails every comparison. */
static inline double mean_of(Mean mean) {
    enum { LEAST_COUNT = 20 };
    return mean.count >= LEAST_COUNT ? mean.total / mean.count : NAN;
}

/* Two measures, or one in two groups. */
typedef struct {
    Mean of[2];
} Means;

/* The groups of an experiment that spares the odd rows. */
enum { SHUFFLED, SPARED };

typedef enum {
    STAKES_STRIKES, /* nobody is born, starves or changes row, though some are struck */
    STAKES_NONE,    /* nor is anyone struck */
    STAKES_LIFE
} Stakes;

typedef struct {
    Shuffle shuffle;
    uint32_t settling, ticks;
    Stakes stakes;
    bool scatters; /* everyone, before each tick, so that all are offered the same water */
    Point antenna_shift;
    /* Called for each creature at each decision after the settling, before any births or deaths. */
    void (*note)(const World *copy, uint32_t index, void *findings);
} Experiment;

/* Runs one whose findings are Means, on a copy of the whole garden. */
typedef Means Experimenter(const World *world, Experiment experiment);

typedef struct {
    bool seen;
    char evidence[160]; /* what was measured, in words */
} Observation;

typedef struct {
    const char *title; /* such as "Schooling" */
    bool of_hunters;
    /* Optional: whether the garden has the places that it takes, in place of its rule's being in
     * force. */
    bool (*is_possible)(const World *world);
    /* Costs up to 2,400 ticks. */
    Observation (*observe)(const World *world, Experimenter *run);
} Behaviour;
