#include "probe.h"

#include <stdlib.h>
#include <string.h>

/* The share of the usual trials in which a thing is there. */
#define PRESENT_SHARE 0.5f
#define POSED_AMOUNT 0.8f

_Static_assert(TRIALS <= 32, "a trial is a bit");

static bool could_attack(const Creatures *all, uint32_t attacker, uint32_t victim, Weapon weapons) {
    bool could = false;
    for (Weapon weapon = 0; weapon < weapons; weapon++)
        could |= all->girth[weapon][victim] < all->gape[weapon][attacker];
    return could && attacker != victim;
}

/* A link for something that it can never meet or do is no habit. */
static void find_abilities(Probe *probe, const World *world, uint32_t index) {
    const Garden *garden = garden_of(world);
    const BrainShape *shape = &garden->shape;
    bool has_prey = false;
    bool has_threat = false;
    for (uint32_t other = 0; brain_has_sense(shape, SENSE_PREY) && other < garden->creatures.count;
         other++) {
        has_prey |= could_attack(&garden->creatures, index, other, WEAPON_COUNT);
        has_threat |= could_attack(&garden->creatures, other, index, WEAPON_SUCKER);
    }
    for (Sense sense = 0; sense < shape->sense_count; sense++) {
        const Sense thing =
            brain_has_sense(shape, shape->topics[sense]) ? shape->topics[sense] : MAX_SENSES;
        const bool absent = (thing == SENSE_PREY && !has_prey) ||
                            (thing == SENSE_THREAT && !has_threat) ||
                            (thing == SENSE_HOME_LEFT && garden->terrain.cells == NULL);
        probe->can_feel[sense] = shape->senses[sense]->noun != NULL && !absent &&
                                 garden_switch(world, shape->senses[sense]->needs);
    }
    for (Act act = 0; act < shape->output.units; act++)
        probe->can_do[act] = garden_switch(world, shape->acts[act]->needs);
}

static void list_questions(Probe *probe) {
    const BrainShape *shape = probe->copies.shape;
    probe->questions[probe->question_count++] = (Question){.contrast = CONTRAST_NONE};
    for (Sense topic = 0; topic < MAX_SENSES; topic++) {
        if (!probe->can_feel[topic])
            continue;
        if (topic_is_read(shape, topic, READS_SINE) || topic_is_read(shape, topic, READS_RIGHT))
            probe->questions[probe->question_count++] = (Question){topic, CONTRAST_SIDE};
        if (topic_is_read(shape, topic, READS_COSINE))
            probe->questions[probe->question_count++] = (Question){topic, CONTRAST_FACING};
        probe->questions[probe->question_count++] = (Question){topic, CONTRAST_AMOUNT};
    }
}

/* From 0 to 1. Over all the pairs of trials, each equal part of that is drawn once. */
static float even_draw(Rng order, uint32_t pair) {
    enum { PAIRS = TRIALS / 2 };
    uint32_t rank = 0;
    for (uint32_t other = 0; other < PAIRS; other++)
        rank += rng_fork(order, other).state < rng_fork(order, pair).state;
    return ((float)rank + 0.5f) / PAIRS;
}

/* Trials come in mirrored pairs, so that whatever has a sign averages to nothing. */
static Situation usual_situation(const Probe *probe, uint32_t trial) {
    const float mirror = trial % 2 ? -1.0f : 1.0f;
    Situation situation = {0};
    for (Sense topic = 0; topic < MAX_SENSES; topic++) {
        if (!probe->can_feel[topic])
            continue;
        const Rng own = {topic};
        const float plenty = even_draw(rng_fork(own, 0), trial / 2);
        const float bearing = TAU * even_draw(rng_fork(own, 1), trial / 2);
        const bool present = plenty < PRESENT_SHARE;
        const float amount = lerp(0.1f, 1, wrap_f(plenty, PRESENT_SHARE) / PRESENT_SHARE);
        situation.of[topic] =
            (Presence){probe->copies.shape->senses[topic]->low != NULL ? mirror * amount
                       : present                                       ? amount
                                                                       : 0,
                       mirror * sinf(bearing), mirror * cosf(bearing)};
    }
    return situation;
}

static Situation posed(const BrainShape *shape, Situation situation, Question question,
                       bool first) {
    const SenseRow *meaning = shape->senses[question.topic];
    const float sign = first ? 1.0f : -1.0f;
    Presence *thing = &situation.of[question.topic];
    if (question.contrast == CONTRAST_SIDE)
        *thing = (Presence){POSED_AMOUNT, sign, 0};
    else if (question.contrast == CONTRAST_FACING)
        *thing = (Presence){POSED_AMOUNT, 0, sign};
    else if (question.contrast == CONTRAST_AMOUNT)
        thing->amount = meaning->low != NULL ? sign : first ? POSED_AMOUNT : 0;
    if (meaning->reads == READS_QUALITY)
        situation.of[shape->topics[question.topic]].amount = POSED_AMOUNT;
    return situation;
}

static uint32_t first_row(uint32_t question, bool first) {
    return (2 * question + !first) * TRIALS;
}

static void stage(Probe *probe, uint32_t question, bool first, uint32_t trial,
                  const Situation *usual) {
    const BrainShape *shape = probe->copies.shape;
    const Situation situation = posed(shape, *usual, probe->questions[question], first);
    int16_t *row = bank_row(probe->staged, first_row(question, first) + trial);
    for (uint32_t slot = 0; slot < shape->sense_count; slot++)
        row[bank_offset(slot)] = (int16_t)(situation_level(&situation, shape, slot) * SIGNAL_ONE);
    for (Act act = 0; act < ACT_COUNT; act++) {
        if (probe->can_do[act] && situation_allows(&situation, shape, act))
            probe->allowed[question][!first][act] |= 1u << trial;
    }
}

Probe probe_open(const World *world, uint32_t index) {
    Probe probe = {.copies = copies_open(world, TRIALS),
                   .staged.width = garden_of(world)->shape.signal_width};
    find_abilities(&probe, world, index);
    list_questions(&probe);
    bank_resize(&probe.staged, 0, first_row(probe.question_count, true));
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        const Situation usual = usual_situation(&probe, trial);
        for (uint32_t question = 0; question < probe.question_count; question++) {
            stage(&probe, question, true, trial, &usual);
            stage(&probe, question, false, trial, &usual);
        }
    }
    return probe;
}

void probe_close(Probe *probe) {
    copies_close(&probe->copies);
    free(probe->staged.values);
}

void probe_try(const Probe *probe, uint32_t question, bool first) {
    memcpy(probe->copies.signals.values, bank_row(probe->staged, first_row(question, first)),
           sizeof(int16_t) * TRIALS * probe->staged.width);
    copies_think(&probe->copies);
}

/* Adds `share` of each mean. An act that could not count in both situations gets no answer. */
static void add_means(const Probe *probe, uint32_t question, bool first, float share,
                      Answers *answers) {
    const BrainCopies *copies = &probe->copies;
    probe_try(probe, question, first);
    for (Act act = 0; act < ACT_COUNT; act++) {
        const uint32_t trials = probe->allowed[question][0][act] & probe->allowed[question][1][act];
        for (uint32_t trial = 0; trial < TRIALS; trial++) {
            if (trials >> trial & 1)
                answers->acts[question][act] +=
                    copies_act(copies, trial, act) * share / (float)__builtin_popcount(trials);
        }
    }
    for (uint32_t unit = 0; unit < HIDDEN_UNITS; unit++) {
        int32_t total = 0;
        for (uint32_t trial = 0; trial < TRIALS; trial++)
            total += *bank_at(copies->signals, trial, copies->shape->hidden.first_unit + unit);
        answers->units[question][unit] += (float)total * share / (TRIALS * SIGNAL_ONE);
    }
}

void probe_ask(const Probe *probe, Answers *answers) {
    *answers = (Answers){0};
    add_means(probe, USUAL_QUESTION, true, 1, answers);
    for (uint32_t question = USUAL_QUESTION + 1; question < probe->question_count; question++) {
        add_means(probe, question, true, 0.5f, answers);
        add_means(probe, question, false, -0.5f, answers);
    }
}

float probe_threshold(const Probe *probe, uint32_t question, Act act) {
    const bool gate = act >= (Act)FIRST_GATE;
    if (probe->questions[question].contrast == CONTRAST_NONE)
        return gate ? 0.95f : 0.5f;
    return gate ? 0.3f : 0.15f;
}

/* Steering by a thing's side says most about a creature, and a lopsided quirk least. */
static float interest_of(const Probe *probe, uint32_t question, Act act) {
    const Contrast contrast = probe->questions[question].contrast;
    const float weight =
        probe->copies.shape->acts[act]->weight *
        topic_weight(probe->copies.shape->senses[probe->questions[question].topic]);
    if (contrast == CONTRAST_SIDE)
        return weight * (act == ACT_TURN ? 2 : 0.3f);
    return weight * (contrast == CONTRAST_NONE ? 0.4f : act == ACT_TURN ? 0.6f : 1);
}

void findings_offer(Findings *findings, const Probe *probe, uint32_t question, Act act,
                    float size) {
    const struct Finding finding = {question, act, size * interest_of(probe, question, act)};
    uint32_t place = findings->count;
    findings->count += findings->count < MAX_HABITS;
    for (; place > 0 && findings->best[place - 1].interest < finding.interest; place--) {
        if (place < MAX_HABITS)
            findings->best[place] = findings->best[place - 1];
    }
    if (place < MAX_HABITS)
        findings->best[place] = finding;
}

static Label habit_of(const Probe *probe, const Answers *answers, uint32_t question, Act act) {
    return question_habit(probe->copies.shape, probe->questions[question], act,
                          answers->acts[question][act] > 0);
}

uint32_t probe_habits(const Probe *probe, const Answers *answers, Label *habits) {
    Findings findings = {0};
    for (uint32_t question = 0; question < probe->question_count; question++) {
        for (Act act = 0; act < probe->copies.shape->output.units; act++) {
            const float size = fabsf(answers->acts[question][act]);
            if (size >= probe_threshold(probe, question, act) &&
                habit_of(probe, answers, question, act).text[0] != '\0')
                findings_offer(&findings, probe, question, act, size);
        }
    }
    for (uint32_t place = 0; place < findings.count; place++)
        habits[place] =
            habit_of(probe, answers, findings.best[place].question, findings.best[place].act);
    return findings.count;
}
