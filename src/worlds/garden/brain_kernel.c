/* Each lane is one creature, so any shape of brain fills the vectors. */
#include "brain.h"

#include "termarium/base/simd.h"

_Static_assert(HIDDEN_UNITS % 2 == 0, "hidden units are stored in pairs");

/* Sums come first and activations after, so that a recurrent layer hears only old values. */
SIMD_INLINE void sum_layer(Layer layer, uint32_t units, const int16_t *weights,
                           const int16_t *signals, Ints *sums) {
    const size_t row = bank_offset(layer.inputs);
    weights += bank_offset(layer.first_weight);
    signals += bank_offset(layer.first_input);
#pragma GCC unroll 16
    for (uint32_t unit = 0; unit < units; unit++)
        sums[unit] = ints_all(0);
    for (size_t pair = 0; pair < row; pair += BANK_PAIR_STRIDE) {
        const Pairs heard = pairs_load(signals + pair);
#pragma GCC unroll 16
        for (uint32_t unit = 0; unit < units; unit++)
            sums[unit] += pairs_dot(heard, pairs_load(weights + unit * row + pair));
    }
}

SIMD_INLINE Ints activate(Ints sum, bool gate) {
    const Floats drive = floats_from(sum) * (1 / (SIGNAL_ONE * WEIGHT_ONE));
    const Floats level = gate ? 0.5f + 0.5f * floats_tanh(0.5f * drive) : floats_tanh(drive);
    return ints_from(level * SIGNAL_ONE);
}

SIMD_INLINE void run_layer(Layer layer, uint32_t units, uint32_t first_gate, const int16_t *weights,
                           int16_t *signals) {
    Ints sums[HIDDEN_UNITS];
    sum_layer(layer, units, weights, signals, sums);
#pragma GCC unroll 8
    for (uint32_t unit = 0; unit < units; unit += 2) {
        const Ints first = activate(sums[unit], unit >= first_gate);
        const Ints second =
            unit + 1 < units ? activate(sums[unit + 1], unit + 1 >= first_gate) : ints_all(0);
        pairs_store(signals + bank_offset(layer.first_unit + unit), pairs_join(first, second));
    }
}

void KERNEL(brain_think)(const BrainShape *shape, Bank weights, Bank signals, Part blocks) {
    const Pairs constant = pairs_join(ints_all((int32_t)SIGNAL_ONE), ints_all(0));
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        int16_t *row = bank_row(signals, first);
        pairs_store(row + bank_offset(shape->bias_slot), constant);
        run_layer(shape->hidden, HIDDEN_UNITS, HIDDEN_UNITS, bank_row(weights, first), row);
        /* A constant count of units keeps their sums in registers. */
        if (shape->output.units == ACT_COUNT)
            run_layer(shape->output, ACT_COUNT, FIRST_GATE, bank_row(weights, first), row);
        else
            run_layer(shape->output, ACT_LIGHT, FIRST_GATE, bank_row(weights, first), row);
    }
}
