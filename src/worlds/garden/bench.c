#include "bench.h"

#include <stdlib.h>

enum { SETTLING_THOUGHTS = 3 };

Bench bench_open(const World *world, uint32_t copies) {
    const BrainShape *shape = &garden_seen(world)->shape;
    Bench bench = {shape,
                   world->engine.isa,
                   round_up(copies, MAX_LANES),
                   {NULL, shape->weight_width},
                   {NULL, shape->signal_width}};
    bank_resize(&bench.weights, 0, bench.copies);
    bank_resize(&bench.signals, 0, bench.copies);
    return bench;
}

void bench_close(Bench *bench) {
    free(bench->weights.values);
    free(bench->signals.values);
}

void bench_load(const Bench *bench, const Creatures *creatures, uint32_t index) {
    for (uint32_t copy = 0; copy < bench->copies; copy++)
        bank_copy_row(bench->weights, copy, creatures->weights, index);
}

void bench_set_weight(const Bench *bench, uint32_t slot, int16_t weight) {
    for (uint32_t copy = 0; copy < bench->copies; copy++)
        *bank_at(bench->weights, copy, slot) = weight;
}

void bench_load_silenced(const Bench *bench, const Garden *garden, uint32_t index) {
    const BrainShape *shape = bench->shape;
    const uint64_t id = garden->creatures.id[index];
    bench_load(bench, &garden->creatures, index);
    for (uint32_t link = 0; garden->silences.count > 0 && link < shape->synapse_count; link++) {
        if (silences_cut(&garden->silences, id, shape->synapses[link]))
            bench_set_weight(bench, shape->synapses[link].weight, 0);
    }
}

void bench_think(const Bench *bench) {
    const BrainShape *shape = bench->shape;
    ThinkKernel *think = KERNEL_FOR(brain_think, bench->isa);
    const bool recurrent = shape->hidden.inputs > shape->hidden.first_unit;
    for (uint32_t left = recurrent ? SETTLING_THOUGHTS : 1; left > 0; left--)
        think(shape, bench->weights, bench->signals, (Part){0, 0, bench->copies / MAX_LANES});
}

/* What is left of a thing's bearing by the time that it is sensed. */
static float bearing_strength(const BrainShape *shape, Sense topic, float amount) {
    if (amount <= 0)
        return 0;
    return shape->plan.bodies && sense_meaning(topic)->fades ? amount * amount : 1;
}

float situation_level(const Situation *situation, const BrainShape *shape, Sense sense) {
    const SenseMeaning *meaning = sense_meaning(sense);
    const SenseMeaning *leader = sense_meaning(meaning->of);
    const Presence thing = situation->of[meaning->of];
    switch (meaning->reads) {
    case READS_LEFT:
        return lerp(leader->rest, leader->full, thing.amount * min_f(1 - thing.sine, 1));
    case READS_RIGHT:
        return lerp(leader->rest, leader->full, thing.amount * min_f(1 + thing.sine, 1));
    case READS_SINE:
        return thing.sine * bearing_strength(shape, meaning->of, thing.amount);
    case READS_COSINE:
        return thing.cosine * bearing_strength(shape, meaning->of, thing.amount);
    case READS_QUALITY:
        return thing.amount > 0 ? lerp(meaning->rest, meaning->full, situation->of[sense].amount)
                                : 0;
    default:
        return lerp(leader->rest, leader->full, thing.amount);
    }
}

static float amount_at(const SenseMeaning *topic, float level) {
    return (level - topic->rest) / (topic->full - topic->rest);
}

Situation situation_felt(const Garden *garden, uint32_t index) {
    Situation felt = {0};
    for (uint32_t slot = 0; slot < garden->shape.sense_count; slot++) {
        const Sense sense = garden->shape.senses[slot];
        const SenseMeaning *meaning = sense_meaning(sense);
        const float level = creature_signal(&garden->creatures, index, slot);
        Presence *thing = &felt.of[meaning->of];
        if (meaning->reads == READS_QUALITY) {
            felt.of[sense].amount = amount_at(meaning, level);
        } else if (meaning->reads == READS_SINE || meaning->reads == READS_COSINE) {
            *(meaning->reads == READS_SINE ? &thing->sine : &thing->cosine) = level;
        } else {
            const float amount = amount_at(sense_meaning(meaning->of), level);
            thing->amount = fabsf(amount) > fabsf(thing->amount) ? amount : thing->amount;
            thing->sine +=
                amount * (float)((meaning->reads == READS_RIGHT) - (meaning->reads == READS_LEFT));
        }
    }
    for (Sense topic = 0; topic < SENSE_COUNT; topic++) {
        Presence *thing = &felt.of[topic];
        const float strength = bearing_strength(&garden->shape, topic, thing->amount);
        if (strength > 0)
            *thing = (Presence){thing->amount, thing->sine / strength, thing->cosine / strength};
    }
    return felt;
}

bool situation_allows(const Situation *situation, const BrainShape *shape, Act act) {
    const ActMeaning *meaning = act_meaning(shape, act);
    return !meaning->is_conditional ||
           situation->of[meaning->needs[!brain_has_sense(shape, meaning->needs[0])]].amount > 0;
}

bool brain_has_sense(const BrainShape *shape, Sense sense) {
    for (uint32_t slot = 0; slot < shape->sense_count; slot++) {
        if (shape->senses[slot] == sense)
            return true;
    }
    return false;
}

bool topic_is_read(const BrainShape *shape, Sense topic, Reading reading) {
    for (uint32_t slot = 0; slot < shape->sense_count; slot++) {
        const SenseMeaning *meaning = sense_meaning(shape->senses[slot]);
        if (meaning->of == topic && meaning->reads == reading)
            return true;
    }
    return false;
}
