#include "shuffle.h"

#include <string.h>

static bool lists(const char *names, const char *name) {
    return strstr(names, label_format(" %s ", name).text) != NULL;
}

void shuffle_senses(Shuffle shuffle, const BrainShape *shape, const Creatures *creatures) {
    const uint32_t half = creatures->count / 4 * 2;
    for (uint32_t slot = 0; shuffle.topics != NULL && slot < shape->sense_count; slot++) {
        if (!lists(shuffle.topics, shape->senses[slot]->of) &&
            !lists(shuffle.topics, shape->senses[slot]->name))
            continue;
        for (uint32_t row = 0; row < half; row += 1u + shuffle.spares_odd_rows) {
            int16_t *own = bank_at(creatures->signals, row, slot);
            int16_t *other = bank_at(creatures->signals, row + half, slot);
            const int16_t held = *own;
            *own = *other;
            *other = held;
        }
    }
}
