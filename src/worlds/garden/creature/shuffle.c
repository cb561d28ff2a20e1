#include "shuffle.h"

#include <string.h>

static bool lists(const char *names, const char *name) {
    return strstr(names, label_format(" %s ", name).text) != NULL;
}

uint64_t shuffle_slots(const char *topics, const BrainShape *shape) {
    uint64_t slots = 0;
    for (uint32_t slot = 0; topics != NULL && slot < shape->sense_count; slot++) {
        if (lists(topics, shape->senses[slot]->of) || lists(topics, shape->senses[slot]->name))
            slots |= UINT64_C(1) << slot;
    }
    return slots;
}

void shuffle_senses(Shuffle shuffle, const BrainShape *shape, const Creatures *creatures) {
    for (uint32_t row = 0; shuffle.borrowed != NULL && row < creatures->count; row++) {
        for (uint64_t slots = shuffle.borrowed[row]; slots != 0; slots &= slots - 1) {
            const uint32_t slot = (uint32_t)__builtin_ctzll(slots);
            *bank_at(creatures->signals, row, slot) =
                *bank_at(creatures->signals, shuffle.donors[row], slot);
        }
    }
    const uint32_t half = creatures->count / 4 * 2;
    for (uint64_t slots = shuffle_slots(shuffle.topics, shape); slots != 0; slots &= slots - 1) {
        const uint32_t slot = (uint32_t)__builtin_ctzll(slots);
        for (uint32_t row = 0; row < half; row += 1u + shuffle.spares_odd_rows) {
            int16_t *own = bank_at(creatures->signals, row, slot);
            int16_t *other = bank_at(creatures->signals, row + half, slot);
            const int16_t held = *own;
            *own = *other;
            *other = held;
        }
    }
}
