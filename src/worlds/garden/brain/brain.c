#include "brain.h"

#include <string.h>

#define FOUNDER_DEVIATION 0.9f
#define REDRAW_CHANCE 0.05f

void bank_resize(Bank *bank, uint32_t old_capacity, uint32_t new_capacity) {
    bank->values = memory_resized(bank->values, old_capacity, new_capacity,
                                  bank->width * sizeof *bank->values);
}

void bank_copy_row(Bank to, uint32_t to_creature, Bank from, uint32_t from_creature) {
    int16_t *out = bank_row(to, to_creature);
    const int16_t *in = bank_row(from, from_creature);
    for (size_t at = 0; at < bank_offset(to.width); at += BANK_PAIR_STRIDE) {
        out[at] = in[at];
        out[at + 1] = in[at + 1];
    }
}

void bank_clear_row(Bank bank, uint32_t creature) {
    for (uint32_t slot = 0; slot < bank.width; slot++)
        *bank_at(bank, creature, slot) = 0;
}

static void wire_layer(BrainShape *shape, Layer layer) {
    for (uint32_t unit = 0; unit < layer.units; unit++) {
        for (uint32_t input = 0; input < layer.inputs; input++) {
            const uint32_t from = layer.first_input + input;
            if (from < shape->sense_count || from == shape->bias_slot ||
                from >= shape->hidden.first_unit) {
                shape->synapses[shape->synapse_count++] =
                    (Synapse){(uint16_t)from, (uint16_t)(layer.first_unit + unit),
                              (uint16_t)(layer.first_weight + unit * layer.inputs + input)};
            }
        }
    }
}

void brain_shape_start(BrainShape *shape, uint32_t senses, bool grows) {
    /* An output that hears nothing stands at one half. A sparse brain must evolve to hold back. */
    const float gate = grows ? 0.45f : 0.55f;
    *shape =
        (BrainShape){.grows = grows,
                     .recurrent = grows,
                     .core_senses = senses,
                     .thresholds = {[ACT_BREED] = gate, [ACT_SCENT] = 0.6f, [ACT_HUNT] = gate}};
    brain_shape_add_senses(shape, core_senses, senses);
    for (Act act = 0; act < COUNT_OF(core_acts); act++)
        shape->acts[act] = &core_acts[act];
}

void brain_shape_add_senses(BrainShape *shape, const SenseRow *rows, uint32_t count) {
    for (const SenseRow *row = rows; row < rows + count; row++) {
        Sense topic = 0;
        shape->senses[shape->sense_count] = row;
        while (strcmp(shape->senses[topic]->name, row->of) != 0)
            topic++;
        shape->topics[shape->sense_count++] = topic;
    }
}

void brain_shape_wire(BrainShape *shape) {
    shape->bias_slot = round_up(shape->sense_count, 2);
    const uint32_t first_hidden = shape->bias_slot + 2;
    shape->hidden = (Layer){.first_unit = first_hidden,
                            .units = HIDDEN_UNITS,
                            .inputs = first_hidden + (shape->recurrent ? HIDDEN_UNITS : 0)};
    const uint32_t first_heard = shape->grows ? 0 : shape->bias_slot;
    shape->output = (Layer){.first_unit = first_hidden + HIDDEN_UNITS,
                            .units = shape->acts[ACT_LIGHT] != NULL ? ACT_COUNT : ACT_LIGHT,
                            .first_input = first_heard,
                            .inputs = first_hidden + HIDDEN_UNITS - first_heard,
                            .first_weight = HIDDEN_UNITS * shape->hidden.inputs};
    shape->signal_width = round_up(brain_end(shape), 2);
    shape->weight_width = shape->output.first_weight + shape->output.units * shape->output.inputs;
    wire_layer(shape, shape->hidden);
    wire_layer(shape, shape->output);
}

Label brain_signal_name(const BrainShape *shape, uint32_t slot) {
    if (slot < shape->sense_count)
        return label_format("%s", shape->senses[slot]->name);
    if (slot < shape->hidden.first_unit)
        return label_format("bias");
    if (slot < shape->output.first_unit)
        return label_format("h%u", slot - shape->hidden.first_unit + 1);
    return label_format("%s", shape->acts[slot - shape->output.first_unit]->name);
}

Label brain_synapse_name(const BrainShape *shape, Synapse synapse) {
    return label_format("%s.%s", brain_signal_name(shape, synapse.to).text,
                        brain_signal_name(shape, synapse.from).text);
}

uint32_t brain_weight_slot(const BrainShape *shape, uint32_t from, uint32_t to) {
    const Layer layer = to < shape->output.first_unit ? shape->hidden : shape->output;
    return layer.first_weight + (to - layer.first_unit) * layer.inputs + from - layer.first_input;
}

int16_t brain_weight(float value) {
    return (int16_t)floor_i32(clamp_f(value, -WEIGHT_LIMIT, WEIGHT_LIMIT) * WEIGHT_ONE + 0.5f);
}

static int16_t fresh_weight(Rng *rng) {
    return brain_weight(rng_normal(rng) * FOUNDER_DEVIATION);
}

void brain_randomise(const BrainShape *shape, Bank weights, uint32_t creature, Rng *rng) {
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++)
        *bank_at(weights, creature, shape->synapses[gene].weight) = fresh_weight(rng);
}

void brain_cross(const BrainShape *shape, Bank weights, uint32_t creature, uint32_t mate,
                 Rng *rng) {
    const uint32_t start = rng_below(rng, shape->synapse_count);
    const uint32_t length = 1 + rng_below(rng, shape->synapse_count / 2);
    for (uint32_t gene = start; gene < start + length; gene++) {
        const uint32_t slot = shape->synapses[gene % shape->synapse_count].weight;
        *bank_at(weights, creature, slot) = *bank_at(weights, mate, slot);
    }
}

void brain_mutate(const BrainShape *shape, Bank weights, uint32_t creature, float rate,
                  float strength, Rng *rng) {
    /* Choosing first, without branches, spares a misprediction for each weight that changes. */
    uint16_t chosen[MAX_SYNAPSES] = {0};
    uint32_t count = 0;
    for (uint32_t gene = 0; gene < shape->synapse_count; gene++) {
        chosen[count] = shape->synapses[gene].weight;
        count += rng_chance(rng, rate);
    }
    for (uint32_t index = 0; index < count; index++) {
        int16_t *weight = bank_at(weights, creature, chosen[index]);
        if (rng_chance(rng, REDRAW_CHANCE))
            *weight = fresh_weight(rng);
        else
            *weight = brain_weight((float)*weight / WEIGHT_ONE + rng_normal(rng) * strength);
    }
}
