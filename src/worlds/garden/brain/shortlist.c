#include "shortlist.h"

#include <string.h>

enum { WORD_BITS = 64 };

_Static_assert(MAX_PAIRS *BANK_PAIR_STRIDE <= UINT16_MAX, "a term holds an offset in 16 bits");
_Static_assert(MAX_SIGNALS / 2 <= WORD_BITS, "a unit's pairs fit in a word");

static Layer layer_of(const BrainShape *shape, uint32_t unit) {
    return unit < HIDDEN_UNITS ? shape->hidden : shape->output;
}

static uint32_t first_weight_of(const BrainShape *shape, uint32_t unit) {
    return brain_weight_slot(shape, layer_of(shape, unit).first_input,
                             shape->hidden.first_unit + unit);
}

static void list_terms(Shortlist *shortlist, const BrainShape *shape) {
    uint16_t count = 0;
    shortlist->awake_count = 0;
    for (uint32_t unit = 0; unit < HIDDEN_UNITS + shape->output.units; unit++) {
        const size_t weights = bank_offset(first_weight_of(shape, unit));
        const size_t signals = bank_offset(layer_of(shape, unit).first_input);
        uint64_t used = 0;
        for (uint32_t lane = 0; lane < MAX_LANES; lane++)
            used |= shortlist->used[unit][lane];
        if (used != 0 && unit < HIDDEN_UNITS)
            shortlist->awake[shortlist->awake_count++] = (uint8_t)unit;
        for (; used != 0; used &= used - 1) {
            const size_t pair = (size_t)__builtin_ctzll(used) * BANK_PAIR_STRIDE;
            shortlist->terms[count++] =
                (Term){(uint16_t)(weights + pair), (uint16_t)(signals + pair)};
        }
        shortlist->starts[unit + 1] = count;
    }
}

void shortlist_survey(Shortlist *shortlists, const BrainShape *shape, Bank weights,
                      uint32_t creature) {
    Shortlist *shortlist = &shortlists[creature / MAX_LANES];
    for (uint32_t unit = 0; unit < HIDDEN_UNITS + shape->output.units; unit++) {
        const int16_t *first = bank_at(weights, creature, first_weight_of(shape, unit));
        uint64_t used = 0;
        for (size_t pair = layer_of(shape, unit).inputs / 2; pair-- > 0;) {
            uint32_t both = 0;
            memcpy(&both, first + pair * BANK_PAIR_STRIDE, sizeof both);
            used = 2 * used + (both != 0);
        }
        shortlist->used[unit][creature % MAX_LANES] = used;
    }
    list_terms(shortlist, shape);
}

void shortlist_copy(Shortlist *to, uint32_t to_creature, const Shortlist *from,
                    uint32_t from_creature, const BrainShape *shape) {
    Shortlist *shortlist = &to[to_creature / MAX_LANES];
    for (uint32_t unit = 0; unit < MAX_UNITS; unit++) {
        shortlist->used[unit][to_creature % MAX_LANES] =
            from[from_creature / MAX_LANES].used[unit][from_creature % MAX_LANES];
    }
    list_terms(shortlist, shape);
}
