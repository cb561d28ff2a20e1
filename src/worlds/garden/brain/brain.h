#pragma once

#include "senses.h"

#include "termarium/base/engine.h"
#include "termarium/base/rng.h"
#include "termarium/base/text.h"

enum { HIDDEN_UNITS = 14, FIRST_GATE = ACT_BREED };

/* An output from FIRST_GATE on is a sigmoid, and acts when it passes its threshold. */

/*
 * Brains work in 16-bit fixed point. Sums are then exact in any order, one instruction does two
 * multiplications a lane, and a population takes half the memory. No sum can overflow: that would
 * take over 80 inputs of the largest size.
 */
#define SIGNAL_ONE 1024.0f
#define WEIGHT_ONE 4096.0f
#define WEIGHT_LIMIT 4.0f
#define SIGNAL_LIMIT 1.5f

/*
 * A row of `width` values for each creature. Creatures are interleaved in blocks of MAX_LANES, two
 * values at a time, so one load fetches the same pair of values from a vector of creatures.
 */
typedef struct {
    int16_t *values;
    uint32_t width; /* even */
} Bank;

enum { BANK_PAIR_STRIDE = 2 * MAX_LANES };

static inline int16_t *bank_row(Bank bank, uint32_t creature) {
    const size_t lane = creature % MAX_LANES;
    return bank.values + (creature - lane) * bank.width + 2 * lane;
}

/* From the start of a row. */
static inline size_t bank_offset(uint32_t slot) {
    return (size_t)(slot / 2) * BANK_PAIR_STRIDE + slot % 2;
}

static inline int16_t *bank_at(Bank bank, uint32_t creature, uint32_t slot) {
    return bank_row(bank, creature) + bank_offset(slot);
}

/* Capacities are multiples of MAX_LANES. */
void bank_resize(Bank *bank, uint32_t old_capacity, uint32_t new_capacity);
void bank_copy_row(Bank to, uint32_t to_creature, Bank from, uint32_t from_creature);
void bank_clear_row(Bank bank, uint32_t creature);

/* Slots in the row of signals, and the slot in the row of weights that joins them. */
typedef struct {
    uint16_t from, to, weight;
} Synapse;

/* Units that all hear the same run of signals. */
typedef struct {
    uint32_t first_unit, units, first_input, inputs, first_weight;
} Layer;

enum {
    MAX_SIGNALS = MAX_SENSES + 3 + HIDDEN_UNITS + ACT_COUNT + 1,
    MAX_SYNAPSES = (HIDDEN_UNITS + ACT_COUNT) * MAX_SIGNALS
};

/*
 * The row of signals is: senses, a constant 1 for the biases, hidden units, outputs; each part
 * padded with a zero to an even length. With the constant in the middle, both layers reach it.
 */
typedef struct {
    /* These are given, and brain_shape_wire works out the rest. */
    bool grows;         /* any neuron may hear any other, and most links are absent */
    bool recurrent;     /* hidden units hear each other */
    bool bearings_fade; /* see SenseRow */
    uint32_t core_senses, sense_count;
    const SenseRow *senses[MAX_SENSES];
    const ActRow *acts[ACT_COUNT]; /* NULL for one that it lacks */
    float thresholds[ACT_COUNT];

    Sense topics[MAX_SENSES]; /* the sense that leads each one's thing */
    uint32_t bias_slot;
    Layer hidden, output;
    uint32_t signal_width, weight_width;
    uint32_t synapse_count;
    Synapse synapses[MAX_SYNAPSES]; /* the brain's genes, in order */
} BrainShape;

/* The slot after the last output. */
static inline uint32_t brain_end(const BrainShape *shape) {
    return shape->output.first_unit + shape->output.units;
}

/* For a core sense. */
static inline bool brain_has_sense(const BrainShape *shape, Sense sense) {
    return sense < shape->core_senses;
}

/* With the core acts, and this many of the core senses. */
void brain_shape_start(BrainShape *shape, uint32_t senses, bool grows);
void brain_shape_add_senses(BrainShape *shape, const SenseRow *rows, uint32_t count);
void brain_shape_wire(BrainShape *shape);
Label brain_signal_name(const BrainShape *shape, uint32_t slot);

/* Such as "turn.h3": who hears whom. */
Label brain_synapse_name(const BrainShape *shape, Synapse synapse);
/* Where the weight from one signal to another is kept. The brain must allow that link. */
uint32_t brain_weight_slot(const BrainShape *shape, uint32_t from, uint32_t to);
int16_t brain_weight(float value);
void brain_randomise(const BrainShape *shape, Bank weights, uint32_t creature, Rng *rng);
/* Replaces a run of up to half the creature's weights with the mate's. */
void brain_cross(const BrainShape *shape, Bank weights, uint32_t creature, uint32_t mate, Rng *rng);
void brain_mutate(const BrainShape *shape, Bank weights, uint32_t creature, float rate,
                  float strength, Rng *rng);

/* From senses to outputs, for every creature in some blocks. */
typedef void ThinkKernel(const BrainShape *shape, Bank weights, Bank signals, Part blocks);
KERNEL_DECLARE(ThinkKernel, brain_think);
