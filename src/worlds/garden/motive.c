/*
 * Why a creature does what it does now. Its brain thinks again about what it last sensed, once with
 * each topic taken away. The topic without which an act would change most is the cause.
 */
#include "bench.h"

/* The least change of an act that is worth a sentence. */
#define LEAST_SWAY 0.1f
/* A smaller sine, or difference between antennae, is on neither side. */
#define LEAST_SIDE 0.1f
#define PLAIN_TURN 0.3f

/* The copy that has a topic taken away is numbered as its sense. */
enum { UNCHANGED = SENSE_COUNT };

static void take_away(const Bench *bench, const Situation *felt, Sense topic) {
    Situation without = *felt;
    without.of[topic] = (Presence){0};
    for (uint32_t slot = 0; slot < bench->shape->sense_count; slot++) {
        const Sense sense = bench->shape->senses[slot];
        if (sense == topic || sense_meaning(sense)->of == topic)
            *bank_at(bench->signals, topic, slot) =
                (int16_t)(situation_level(&without, bench->shape, sense) * SIGNAL_ONE);
    }
}

static bool is_steering(Act act, Presence thing) {
    return act == ACT_TURN && fabsf(thing.sine) >= LEAST_SIDE;
}

static Motive motive_of(const BrainShape *shape, Act act, bool more, Sense topic, Presence thing) {
    const SenseMeaning *meaning = sense_meaning(topic);
    const char *deed = act_meaning(shape, act)->deeds[!more];
    Label cause = question_cause((Question){topic, CONTRAST_AMOUNT}, thing.amount >= 0);
    if (is_steering(act, thing) || (thing.cosine != 0 && fabsf(thing.sine) > fabsf(thing.cosine)))
        cause = question_cause((Question){topic, CONTRAST_SIDE}, thing.sine > 0);
    else if (thing.cosine != 0)
        cause = question_cause((Question){topic, CONTRAST_FACING}, thing.cosine > 0);
    if (is_steering(act, thing) && more == (thing.sine > 0))
        deed = meaning->nearing != NULL ? meaning->nearing : "approaching";
    else if (is_steering(act, thing))
        deed = meaning->leaving != NULL ? meaning->leaving : "avoiding";
    return (Motive){label_format("%s", deed), cause, meaning->salience == SALIENCE_URGENT};
}

/* How far a topic pushes an act, with its sign. A push that loses to others is not what it does. */
static float sway_of(const Bench *bench, Sense topic, Act act, float level) {
    const float push = bench_act(bench, UNCHANGED, act) - bench_act(bench, topic, act);
    if (act >= (Act)FIRST_GATE)
        return push > 0 && level > 0 ? 0.5f : 0;
    if (act == ACT_TURN)
        return push * level > 0 ? copysignf(min_f(fabsf(push), fabsf(level)), level) : 0;
    return push;
}

static Motive without_cause(const BrainShape *shape, float turn) {
    const char *deed =
        fabsf(turn) < PLAIN_TURN ? "cruising" : act_meaning(shape, ACT_TURN)->deeds[turn < 0];
    return (Motive){label_format("%s", deed), label_format("of its own accord"), false};
}

static float real_act(const Garden *garden, uint32_t index, Act act) {
    const uint32_t slot = garden->shape.output.first_unit + act;
    return act_level(&garden->shape, act, creature_signal(&garden->creatures, index, slot));
}

static Motive strongest_motive(const World *world, uint32_t index, const Bench *bench,
                               const Situation *felt) {
    const BrainShape *shape = bench->shape;
    Motive motive = without_cause(shape, real_act(garden_seen(world), index, ACT_TURN));
    float most = 0;
    for (Act act = 0; act < ACT_COUNT; act++) {
        const ActMeaning *meaning = act_meaning(shape, act);
        if (!garden_switch(world, meaning->param) || !situation_allows(felt, shape, act))
            continue;
        for (Sense topic = 0; topic < SENSE_COUNT; topic++) {
            const float sway = sway_of(bench, topic, act, real_act(garden_seen(world), index, act));
            const float interest = fabsf(sway) * meaning->weight * topic_weight(topic) *
                                   (is_steering(act, felt->of[topic]) ? 2.0f : 1.0f);
            if (fabsf(sway) >= LEAST_SWAY && interest > most) {
                most = interest;
                motive = motive_of(shape, act, sway > 0, topic, felt->of[topic]);
            }
        }
    }
    return motive;
}

Motive garden_motive(const World *world, uint32_t index) {
    const Garden *garden = garden_seen(world);
    if (garden->creatures.age[index] == 0)
        return (Motive){{"waking"}, {"nothing sensed yet"}, false};
    const Situation felt = situation_felt(garden, index);
    Bench bench = bench_open(world, UNCHANGED + 1);
    bench_load_silenced(&bench, garden, index);
    for (uint32_t copy = 0; copy <= UNCHANGED; copy++) {
        bank_copy_row(bench.signals, copy, garden->creatures.signals, index);
        if (copy != UNCHANGED && sense_leads_topic((Sense)copy))
            take_away(&bench, &felt, (Sense)copy);
    }
    bench_think(&bench);
    const Motive motive = strongest_motive(world, index, &bench, &felt);
    bench_close(&bench);
    return motive;
}
