/* The slow experiments on one brain: which links matter, what its units mean, how it differs. */
#include "brain_study.h"

#include "comparison.h"
#include "field_notes.h"

#include <stdlib.h>

/* The least shift of the acts for which a link is shown, and of a unit for which it is labelled. */
#define LEAST_EFFECT 0.015f
#define LEAST_RESPONSE 0.06f

typedef struct {
    float at[TRIALS][ACT_COUNT];
} Acts;

static Acts usual_acts(const Probe *probe) {
    Acts acts = {0};
    probe_try(probe, USUAL_QUESTION, true);
    for (uint32_t trial = 0; trial < TRIALS; trial++) {
        for (Act act = 0; act < ACT_COUNT; act++) {
            /* A gate that flips counts as much as going from rest to full. */
            const float scale = act < (Act)FIRST_GATE ? 1 : 0.5f;
            if (probe->allowed[USUAL_QUESTION][0][act] >> trial & 1)
                acts.at[trial][act] = scale * copies_act(&probe->copies, trial, act);
        }
    }
    return acts;
}

static float effect_of_cutting(const Probe *probe, const Acts *whole, Synapse link) {
    const int16_t weight = *bank_at(probe->copies.weights, 0, link.weight);
    copies_set_weight(&probe->copies, link.weight, 0);
    const Acts cut = usual_acts(probe);
    copies_set_weight(&probe->copies, link.weight, weight);
    float effect = 0;
    for (Act act = 0; act < probe->copies.shape->output.units; act++) {
        const float share = probe->copies.shape->acts[act]->weight / TRIALS;
        for (uint32_t trial = 0; trial < TRIALS; trial++)
            effect += share * fabsf(cut.at[trial][act] - whole->at[trial][act]);
    }
    return effect;
}

typedef struct {
    Synapse link;
    float effect;
} Ranked;

static int by_rank(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    if (a->effect != b->effect)
        return a->effect < b->effect ? 1 : -1;
    return a->link.weight - b->link.weight;
}

static void rank_links(const Probe *probe, const Garden *garden, uint32_t index,
                       const int32_t *neuron_of, Study *study) {
    const BrainShape *shape = &garden->shape;
    const Acts whole = usual_acts(probe);
    Ranked ranked[MAX_SYNAPSES];
    uint32_t count = 0;
    for (const Synapse *link = shape->synapses; link < shape->synapses + shape->synapse_count;
         link++) {
        if (*bank_at(probe->copies.weights, 0, link->weight) == 0 || link->from == shape->bias_slot)
            continue;
        const float effect = effect_of_cutting(probe, &whole, *link);
        if (effect >= LEAST_EFFECT)
            ranked[count++] = (Ranked){*link, effect};
    }
    qsort(ranked, count, sizeof *ranked, by_rank);
    study->all_links = garden->creatures.links[index];
    study->link_count = min_u32(count, MAX_STUDIED_LINKS);
    for (uint32_t place = 0; place < study->link_count; place++)
        study->links[place] =
            (StudiedLink){(uint32_t)neuron_of[ranked[place].link.from],
                          (uint32_t)neuron_of[ranked[place].link.to], ranked[place].effect};
}

static bool tells_of(const BrainShape *shape, Sense sense, Question question) {
    const SenseRow *meaning = shape->senses[sense];
    if (meaning->reads == READS_QUALITY || shape->topics[sense] != question.topic)
        return sense == question.topic;
    if (question.contrast == CONTRAST_SIDE)
        return meaning->reads != READS_AMOUNT && meaning->reads != READS_COSINE;
    if (question.contrast == CONTRAST_FACING)
        return meaning->reads == READS_COSINE;
    return meaning->reads != READS_SINE && meaning->reads != READS_COSINE;
}

static int32_t lead_of(const BrainCopies *copies, uint32_t unit, Question question,
                       const int32_t *neuron_of) {
    const BrainShape *shape = copies->shape;
    int32_t lead = -1;
    int32_t most = 0;
    for (uint32_t slot = 0; slot < shape->sense_count; slot++) {
        const int32_t weight = abs(*bank_at(
            copies->weights, 0, brain_weight_slot(shape, slot, shape->hidden.first_unit + unit)));
        if (weight > most && tells_of(shape, slot, question)) {
            most = weight;
            lead = neuron_of[slot];
        }
    }
    return lead;
}

static UnitLabel label_unit(const Probe *probe, const Answers *answers, uint32_t unit,
                            const int32_t *neuron_of) {
    UnitLabel label = {{"steady"}, {"steady"}, -1};
    float most = LEAST_RESPONSE;
    for (uint32_t question = USUAL_QUESTION + 1; question < probe->question_count; question++) {
        const Question asked = probe->questions[question];
        const float answer = answers->units[question][unit];
        /* One antenna answers as much to a thing's being there as to its side, which says more. */
        const float size = fabsf(answer) * (asked.contrast == CONTRAST_SIDE ? 1.1f : 1);
        if (size > most) {
            most = size;
            label = (UnitLabel){question_cause(probe->copies.shape, asked, answer > 0),
                                question_token(probe->copies.shape, asked, answer > 0),
                                lead_of(&probe->copies, unit, asked, neuron_of)};
        }
    }
    return label;
}

void garden_number_neurons(const Garden *garden, uint32_t index, int32_t *neuron_of) {
    const BrainShape *shape = &garden->shape;
    bool linked[MAX_SIGNALS] = {0};
    for (const Synapse *link = shape->synapses; link < shape->synapses + shape->synapse_count;
         link++) {
        if (!shape->grows || *bank_at(garden->creatures.weights, index, link->weight) != 0)
            linked[link->from] = linked[link->to] = true;
    }
    int32_t count = 0;
    for (uint32_t slot = 0; slot < brain_end(shape); slot++) {
        const bool is_bias = slot >= shape->sense_count && slot < shape->hidden.first_unit;
        const bool shown = !is_bias && (linked[slot] || slot >= shape->output.first_unit);
        neuron_of[slot] = shown ? count++ : -1;
    }
}

void garden_study(const World *world, uint32_t index, Study *study) {
    const Garden *garden = garden_of(world);
    int32_t neuron_of[MAX_SIGNALS] = {0};
    garden_number_neurons(garden, index, neuron_of);
    *study = (Study){0};
    Probe probe = probe_open(world, index);
    Answers whole;
    copies_load(&probe.copies, &garden->creatures, index);
    probe_ask(&probe, &whole);
    rank_links(&probe, garden, index, neuron_of, study);
    for (uint32_t unit = 0; unit < HIDDEN_UNITS; unit++) {
        const int32_t neuron = neuron_of[garden->shape.hidden.first_unit + unit];
        if (neuron >= 0)
            study->units[neuron] = label_unit(&probe, &whole, unit, neuron_of);
    }
    study->compared[BASELINE_KIN] = compare_with_kin(&probe, &whole, world, index);
    study->compared[BASELINE_FOREBEARS] = compare_with_forebears(&probe, &whole, world, index);
    Answers now = whole;
    if (silences_touch(&garden->silences, garden->creatures.id[index])) {
        copies_load_silenced(&probe.copies, garden, index);
        probe_ask(&probe, &now);
        study->compared[BASELINE_WHOLE] = compare_with_whole(&probe, &now, &whole);
    }
    study->habit_count = probe_habits(&probe, &now, study->habits);
    for (uint32_t habit = 0; habit < study->habit_count; habit++)
        study->habits[habit] = garden_in_own_terms(world, index, study->habits[habit]);
    probe_close(&probe);
}

void garden_add_habits(const World *world, uint32_t index, Inspection *inspection) {
    Probe probe = probe_open(world, index);
    Answers answers;
    Label habits[MAX_HABITS];
    copies_load(&probe.copies, &garden_of(world)->creatures, index);
    probe_ask(&probe, &answers);
    const uint32_t count = probe_habits(&probe, &answers, habits);
    for (uint32_t habit = 0; habit < count; habit++)
        inspection_add_habit(inspection, garden_in_own_terms(world, index, habits[habit]).text);
    probe_close(&probe);
}
