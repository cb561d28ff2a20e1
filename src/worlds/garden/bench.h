#pragma once

/* Copies of one brain outside any body, each shown senses of its own. The world is not touched. */

#include "garden.h"
#include "vocabulary.h"

typedef struct {
    const BrainShape *shape;
    Isa isa;
    uint32_t copies;
    Bank weights, signals;
} Bench;

Bench bench_open(const World *world, uint32_t copies);
void bench_close(Bench *bench);
/* The brain that a creature was born with. */
void bench_load(const Bench *bench, const Creatures *creatures, uint32_t index);
/* The brain that it has now, with whatever the user has silenced. */
void bench_load_silenced(const Bench *bench, const Garden *garden, uint32_t index);
void bench_set_weight(const Bench *bench, uint32_t slot, int16_t weight);
/* Long enough for a signal to pass through a chain of hidden units. */
void bench_think(const Bench *bench);

static inline float bench_signal(const Bench *bench, uint32_t copy, uint32_t slot) {
    return (float)*bank_at(bench->signals, copy, slot) / SIGNAL_ONE;
}

/* From -1 to 1. A gate counts as 1 when it acts and -1 when it does not. */
static inline float act_level(const BrainShape *shape, Act act, float signal) {
    return act < (Act)FIRST_GATE ? signal : signal > shape->thresholds[act] ? 1.0f : -1.0f;
}

static inline float bench_act(const Bench *bench, uint32_t copy, Act act) {
    return act_level(bench->shape, act,
                     bench_signal(bench, copy, bench->shape->output.first_unit + act));
}

/* How a topic stands. `amount` is 0 at rest and 1 in plenty; without a bearing the rest is 0. */
typedef struct {
    float amount, sine, cosine;
} Presence;

/* One for each sense that leads a topic. */
typedef struct {
    Presence of[SENSE_COUNT];
} Situation;

/* What a sense would read. */
float situation_level(const Situation *situation, const BrainShape *shape, Sense sense);
/* What a creature last sensed. */
Situation situation_felt(const Garden *garden, uint32_t index);
/* False if the act would come to nothing, as a bite does with nobody near. */
bool situation_allows(const Situation *situation, const BrainShape *shape, Act act);

bool brain_has_sense(const BrainShape *shape, Sense sense);
/* Whether any of the brain's senses reads this of the topic. */
bool topic_is_read(const BrainShape *shape, Sense topic, Reading reading);
