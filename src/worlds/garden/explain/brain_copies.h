#pragma once

/* Copies of one brain outside any body, each shown senses of its own. The world is not touched. */

#include "worlds/garden/state.h"

typedef struct {
    const BrainShape *shape;
    Isa isa;
    uint32_t count;
    Bank weights, signals;
} BrainCopies;

BrainCopies copies_open(const World *world, uint32_t count);
void copies_close(BrainCopies *copies);
/* The brain that a creature was born with. */
void copies_load(const BrainCopies *copies, const Creatures *creatures, uint32_t index);
/* The brain that it has now, with whatever the user has silenced. */
void copies_load_silenced(const BrainCopies *copies, const Garden *garden, uint32_t index);
void copies_set_weight(const BrainCopies *copies, uint32_t slot, int16_t weight);
/* Long enough for a signal to pass through a chain of hidden units. */
void copies_think(const BrainCopies *copies);

static inline float copies_signal(const BrainCopies *copies, uint32_t copy, uint32_t slot) {
    return (float)*bank_at(copies->signals, copy, slot) / SIGNAL_ONE;
}

/* From -1 to 1. A gate counts as 1 when it acts and -1 when it does not. */
static inline float act_level(const BrainShape *shape, Act act, float signal) {
    return act < (Act)FIRST_GATE ? signal : signal > shape->thresholds[act] ? 1.0f : -1.0f;
}

static inline float copies_act(const BrainCopies *copies, uint32_t copy, Act act) {
    return act_level(copies->shape, act,
                     copies_signal(copies, copy, copies->shape->output.first_unit + act));
}
