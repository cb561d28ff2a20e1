/* Each lane is one creature, so any shape of brain fills the vectors. */
#include "shortlist.h"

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

SIMD_INLINE void store_pair(Layer layer, uint32_t unit, uint32_t units, uint32_t first_gate,
                            const Ints *sums, int16_t *signals) {
    const Ints first = activate(sums[unit], unit >= first_gate);
    const Ints second =
        unit + 1 < units ? activate(sums[unit + 1], unit + 1 >= first_gate) : ints_all(0);
    pairs_store(signals + bank_offset(layer.first_unit + unit), pairs_join(first, second));
}

/*
 * Activations leave memory idle, so each pair of them fetches some cache lines of weights, from
 * `later` on. A vector fetches about its share of the usual block, and never more than the
 * smallest.
 */
enum { FETCHED_LINES = LANES < 12 ? LANES : 12 };

SIMD_INLINE const int16_t *run_layer(Layer layer, uint32_t units, uint32_t first_gate,
                                     const int16_t *weights, int16_t *signals,
                                     const int16_t *later) {
    Ints sums[HIDDEN_UNITS];
    sum_layer(layer, units, weights, signals, sums);
#pragma GCC unroll 8
    for (uint32_t unit = 0; unit < units; unit += 2) {
#pragma GCC unroll 16
        for (size_t line = 0; line < FETCHED_LINES; line++, later += BANK_PAIR_STRIDE)
            __builtin_prefetch(later);
        store_pair(layer, unit, units, first_gate, sums, signals);
    }
    return later;
}

SIMD_INLINE void store_bias(const BrainShape *shape, int16_t *signals) {
    pairs_store(signals + bank_offset(shape->bias_slot),
                pairs_join(ints_all((int32_t)SIGNAL_ONE), ints_all(0)));
}

void KERNEL(brain_think)(const BrainShape *shape, Bank weights, Bank signals, Part blocks) {
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        const int16_t *own = bank_row(weights, first);
        int16_t *row = bank_row(signals, first);
        /* The same share of the next block. */
        const size_t ahead =
            first + 2 * MAX_LANES <= blocks.end * MAX_LANES ? first + MAX_LANES : 0;
        const int16_t *later = weights.values + ahead * weights.width;
        store_bias(shape, row);
        later = run_layer(shape->hidden, HIDDEN_UNITS, HIDDEN_UNITS, own, row, later);
        /* A constant count of units keeps their sums in registers. */
        if (shape->output.units == ACT_COUNT)
            run_layer(shape->output, ACT_COUNT, FIRST_GATE, own, row, later);
        else
            run_layer(shape->output, ACT_LIGHT, FIRST_GATE, own, row, later);
    }
}

/* The vectors in a block. */
enum { PARTS = MAX_LANES / LANES };

/*
 * The running total before each of a shortlist's terms, which may wrap. A unit's sum is the
 * difference of two, so a layer takes one loop, whose end is the only branch that is hard to
 * foresee.
 */
typedef struct {
    Words before[MAX_PAIRS + 1][PARTS];
} Totals;

SIMD_INLINE void add_terms(const Shortlist *shortlist, size_t begin, size_t end,
                           const int16_t *weights, const int16_t *signals, Totals *totals) {
    Words running[PARTS];
#pragma GCC unroll 4
    for (size_t part = 0; part < PARTS; part++)
        running[part] = totals->before[begin][part];
    for (size_t at = begin; at < end; at++) {
        const Term term = shortlist->terms[at];
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++) {
            running[part] +=
                (Words)pairs_dot(pairs_load(signals + term.signals + part * SHORT_LANES),
                                 pairs_load(weights + term.weights + part * SHORT_LANES));
            totals->before[at + 1][part] = running[part];
        }
    }
}

SIMD_INLINE Ints sum_of(const Shortlist *shortlist, const Totals *totals, size_t unit,
                        size_t part) {
    return (Ints)(totals->before[shortlist->starts[unit + 1]][part] -
                  totals->before[shortlist->starts[unit]][part]);
}

SIMD_INLINE void wake_hidden(const BrainShape *shape, const Shortlist *shortlist,
                             const Totals *totals, int16_t *signals) {
    int16_t *hidden = signals + bank_offset(shape->hidden.first_unit);
#pragma GCC unroll 32
    for (size_t at = 0; at < (size_t)HIDDEN_UNITS * MAX_LANES; at += SHORT_LANES)
        pairs_store(hidden + at, pairs_all(0));
    for (uint32_t row = 0; row < shortlist->awake_count; row++) {
        const uint32_t unit = shortlist->awake[row];
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++) {
            int16_t *pair = hidden + bank_offset(unit - unit % 2) + part * SHORT_LANES;
            const Words level =
                (Words)activate(sum_of(shortlist, totals, unit, part), false) & 0xffff;
            pairs_store(pair, pairs_load(pair) | (Pairs)(level << unit % 2 * 16));
        }
    }
}

SIMD_INLINE void wake_outputs(const BrainShape *shape, uint32_t units, const Shortlist *shortlist,
                              const Totals *totals, int16_t *signals) {
    for (size_t part = 0; part < PARTS; part++) {
        Ints sums[ACT_COUNT];
#pragma GCC unroll 8
        for (uint32_t unit = 0; unit < units; unit++)
            sums[unit] = sum_of(shortlist, totals, HIDDEN_UNITS + unit, part);
#pragma GCC unroll 4
        for (uint32_t unit = 0; unit < units; unit += 2)
            store_pair(shape->output, unit, units, FIRST_GATE, sums, signals + part * SHORT_LANES);
    }
}

void KERNEL(shortlist_think)(const BrainShape *shape, const Shortlist *shortlists, Bank weights,
                             Bank signals, Part blocks) {
    Totals totals;
    memset(totals.before[0], 0, sizeof totals.before[0]);
    for (uint32_t block = blocks.begin; block < blocks.end; block++) {
        const Shortlist *shortlist = &shortlists[block];
        const int16_t *own = bank_row(weights, block * MAX_LANES);
        int16_t *row = bank_row(signals, block * MAX_LANES);
        for (size_t part = 0; part < PARTS; part++)
            store_bias(shape, row + part * SHORT_LANES);
        add_terms(shortlist, 0, shortlist->starts[HIDDEN_UNITS], own, row, &totals);
        wake_hidden(shape, shortlist, &totals, row);
        add_terms(shortlist, shortlist->starts[HIDDEN_UNITS],
                  shortlist->starts[HIDDEN_UNITS + shape->output.units], own, row, &totals);
        if (shape->output.units == ACT_COUNT)
            wake_outputs(shape, ACT_COUNT, shortlist, &totals, row);
        else
            wake_outputs(shape, ACT_LIGHT, shortlist, &totals, row);
    }
}
