/*
 * Why a creature does what it does now. Its brain thinks again about what it last sensed, once with
 * each topic taken away. The topic without which an act would change most is the cause.
 */
#include "motive.h"

#include "brain_copies.h"
#include "field_notes.h"
#include "questions.h"
#include "situation.h"

/* The least change of an act that is worth a sentence. */
#define LEAST_SWAY 0.1f
/* A smaller sine, or difference between antennae, is on neither side. */
#define LEAST_SIDE 0.1f
#define PLAIN_TURN 0.3f
#define STILL 0.1f

/* The copy that has a topic taken away is numbered as its sense. */
enum { UNCHANGED = MAX_SENSES };

static void take_away(const BrainCopies *copies, const Situation *felt, Sense topic) {
    Situation without = *felt;
    without.of[topic] = (Presence){0};
    for (Sense sense = 0; sense < copies->shape->sense_count; sense++) {
        if (sense == topic || copies->shape->topics[sense] == topic)
            *bank_at(copies->signals, topic, sense) =
                (int16_t)(situation_level(&without, copies->shape, sense) * SIGNAL_ONE);
    }
}

static bool is_steering(Act act, Presence thing) {
    return act == ACT_TURN && fabsf(thing.sine) >= LEAST_SIDE;
}

static Motive motive_of(const BrainShape *shape, Act act, bool more, Sense topic, Presence thing) {
    const SenseRow *meaning = shape->senses[topic];
    const char *deed = shape->acts[act]->deeds[!more];
    Label cause = question_cause(shape, (Question){topic, CONTRAST_AMOUNT}, thing.amount >= 0);
    if (is_steering(act, thing) || (thing.cosine != 0 && fabsf(thing.sine) > fabsf(thing.cosine)))
        cause = question_cause(shape, (Question){topic, CONTRAST_SIDE}, thing.sine > 0);
    else if (thing.cosine != 0)
        cause = question_cause(shape, (Question){topic, CONTRAST_FACING}, thing.cosine > 0);
    if (is_steering(act, thing) && more == (thing.sine > 0))
        deed = meaning->nearing != NULL ? meaning->nearing : "approaching";
    else if (is_steering(act, thing))
        deed = meaning->leaving != NULL ? meaning->leaving : "avoiding";
    return (Motive){label_format("%s", deed), cause, meaning->salience == SALIENCE_URGENT};
}

/* How far a topic pushes an act, with its sign. A push that loses to others is not what it does. */
static float sway_of(const BrainCopies *copies, Sense topic, Act act, float level) {
    const float push = copies_act(copies, UNCHANGED, act) - copies_act(copies, topic, act);
    if (act >= (Act)FIRST_GATE)
        return push > 0 && level > 0 ? 0.5f : 0;
    if (act == ACT_TURN)
        return push * level > 0 ? copysignf(min_f(fabsf(push), fabsf(level)), level) : 0;
    return push;
}

static Motive without_cause(const Creatures *all, uint32_t index, float turn) {
    const WayOfLife way = creature_way(all, index);
    const char *deed = way == WAY_PLANT && creature_speed(all, index) < STILL ? "basking"
                       : fabsf(turn) >= PLAIN_TURN ? all->shape->acts[ACT_TURN]->deeds[turn < 0]
                       : way == WAY_FILTER         ? "sieving"
                                                   : "cruising";
    return (Motive){label_format("%s", deed), label_format("of its own accord"), false};
}

static float real_act(const Garden *garden, uint32_t index, Act act) {
    const uint32_t slot = garden->shape.output.first_unit + act;
    return act_level(&garden->shape, act, creature_signal(&garden->creatures, index, slot));
}

static Motive strongest_motive(const World *world, uint32_t index, const BrainCopies *copies,
                               const Situation *felt) {
    const BrainShape *shape = copies->shape;
    Motive motive = without_cause(&garden_of(world)->creatures, index,
                                  real_act(garden_of(world), index, ACT_TURN));
    float most = 0;
    for (Act act = 0; act < shape->output.units; act++) {
        const ActRow *meaning = shape->acts[act];
        if (!garden_switch(world, meaning->needs) || !situation_allows(felt, shape, act))
            continue;
        for (Sense topic = 0; topic < shape->sense_count; topic++) {
            const float sway = sway_of(copies, topic, act, real_act(garden_of(world), index, act));
            const float interest = fabsf(sway) * meaning->weight *
                                   topic_weight(shape->senses[topic]) *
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
    const Garden *garden = garden_of(world);
    if (garden->creatures.age[index] == 0)
        return (Motive){{"waking"}, {"nothing sensed yet"}, false};
    if (garden->creatures.host != NULL && garden->creatures.host[index] != 0)
        return (Motive){{"riding"}, {"draining its host"}, false};
    const Situation felt = situation_felt(garden, index);
    BrainCopies copies = copies_open(world, UNCHANGED + 1);
    copies_load_silenced(&copies, garden, index);
    for (uint32_t copy = 0; copy <= UNCHANGED; copy++) {
        bank_copy_row(copies.signals, copy, garden->creatures.signals, index);
        if (copy < garden->shape.sense_count && garden->shape.senses[copy]->noun != NULL)
            take_away(&copies, &felt, copy);
    }
    copies_think(&copies);
    const Motive motive = strongest_motive(world, index, &copies, &felt);
    copies_close(&copies);
    return (Motive){garden_in_own_terms(world, index, motive.deed),
                    garden_in_own_terms(world, index, motive.cause), motive.urgent};
}
