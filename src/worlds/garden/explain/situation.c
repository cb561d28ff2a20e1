#include "situation.h"

/* What is left of a thing's bearing by the time that it is sensed. */
static float bearing_strength(const BrainShape *shape, Sense topic, float amount) {
    if (amount <= 0)
        return 0;
    return shape->bearings_fade && shape->senses[topic]->fades ? amount * amount : 1;
}

float situation_level(const Situation *situation, const BrainShape *shape, Sense sense) {
    const SenseRow *meaning = shape->senses[sense];
    const SenseRow *leader = shape->senses[shape->topics[sense]];
    const Presence thing = situation->of[shape->topics[sense]];
    switch (meaning->reads) {
    case READS_LEFT:
        return lerp(leader->rest, leader->full, thing.amount * min_f(1 - thing.sine, 1));
    case READS_RIGHT:
        return lerp(leader->rest, leader->full, thing.amount * min_f(1 + thing.sine, 1));
    case READS_SINE:
        return thing.sine * bearing_strength(shape, shape->topics[sense], thing.amount);
    case READS_COSINE:
        return thing.cosine * bearing_strength(shape, shape->topics[sense], thing.amount);
    case READS_QUALITY:
        return thing.amount > 0 ? lerp(meaning->rest, meaning->full, situation->of[sense].amount)
                                : 0;
    default:
        return lerp(leader->rest, leader->full, thing.amount);
    }
}

static float amount_at(const SenseRow *topic, float level) {
    return (level - topic->rest) / (topic->full - topic->rest);
}

Situation situation_felt(const Garden *garden, uint32_t index) {
    Situation felt = {0};
    const BrainShape *shape = &garden->shape;
    for (Sense sense = 0; sense < shape->sense_count; sense++) {
        const SenseRow *meaning = shape->senses[sense];
        const float level = creature_signal(&garden->creatures, index, sense);
        Presence *thing = &felt.of[shape->topics[sense]];
        if (meaning->reads == READS_QUALITY) {
            felt.of[sense].amount = amount_at(meaning, level);
        } else if (meaning->reads == READS_SINE || meaning->reads == READS_COSINE) {
            *(meaning->reads == READS_SINE ? &thing->sine : &thing->cosine) = level;
        } else {
            const float amount = amount_at(shape->senses[shape->topics[sense]], level);
            thing->amount = fabsf(amount) > fabsf(thing->amount) ? amount : thing->amount;
            thing->sine +=
                amount * (float)((meaning->reads == READS_RIGHT) - (meaning->reads == READS_LEFT));
        }
    }
    for (Sense topic = 0; topic < shape->sense_count; topic++) {
        Presence *thing = &felt.of[topic];
        const float strength = bearing_strength(shape, topic, thing->amount);
        if (strength > 0)
            *thing = (Presence){thing->amount, thing->sine / strength, thing->cosine / strength};
    }
    return felt;
}

bool situation_allows(const Situation *situation, const BrainShape *shape, Act act) {
    const ActRow *meaning = shape->acts[act];
    return !meaning->is_conditional ||
           situation->of[meaning->felt[!brain_has_sense(shape, meaning->felt[0])]].amount > 0;
}

bool topic_is_read(const BrainShape *shape, Sense topic, Reading reading) {
    for (Sense sense = 0; sense < shape->sense_count; sense++) {
        if (shape->topics[sense] == topic && shape->senses[sense]->reads == reading)
            return true;
    }
    return false;
}
