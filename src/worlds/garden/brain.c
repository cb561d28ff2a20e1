#include "brain.h"

#define FOUNDER_DEVIATION 0.9f
#define REDRAW_CHANCE 0.05f

static const struct {
    const char *name;
    bool is_signed;
} sense_table[SENSE_COUNT] = {
    [SENSE_FOOD_LEFT] = {"food_left", false},
    [SENSE_FOOD_AHEAD] = {"food_ahead", false},
    [SENSE_FOOD_RIGHT] = {"food_right", false},
    [SENSE_NEAR] = {"near", false},
    [SENSE_BEARING_SIN] = {"near_right", true},
    [SENSE_BEARING_COS] = {"near_ahead", true},
    [SENSE_KIN] = {"kin", false},
    [SENSE_ENERGY] = {"energy", false},
    [SENSE_CLOCK] = {"clock", true},
    [SENSE_SMELL] = {"smell", false},
    [SENSE_PAIN] = {"pain", false},
    [SENSE_DEAD_LEFT] = {"dead_left", false},
    [SENSE_DEAD_RIGHT] = {"dead_right", false},
    [SENSE_WEED_LEFT] = {"weed_left", false},
    [SENSE_WEED_AHEAD] = {"weed_ahead", false},
    [SENSE_WEED_RIGHT] = {"weed_right", false},
    [SENSE_SECOND_NEAR] = {"2nd_near", false},
    [SENSE_SECOND_SIN] = {"2nd_right", true},
    [SENSE_SECOND_COS] = {"2nd_ahead", true},
    [SENSE_SECOND_KIN] = {"2nd_kin", false},
    [SENSE_THIRD_NEAR] = {"3rd_near", false},
    [SENSE_THIRD_SIN] = {"3rd_right", true},
    [SENSE_THIRD_COS] = {"3rd_ahead", true},
    [SENSE_THIRD_KIN] = {"3rd_kin", false},
    [SENSE_FOOD_HERE] = {"food_here", false},
    [SENSE_THREAT] = {"threat", false},
    [SENSE_THREAT_SIN] = {"threat_right", true},
    [SENSE_THREAT_COS] = {"threat_ahead", true},
    [SENSE_PREY] = {"prey", false},
    [SENSE_PREY_SIN] = {"prey_right", true},
    [SENSE_PREY_COS] = {"prey_ahead", true},
    [SENSE_NEAR_COURSE] = {"near_course", true},
    [SENSE_ALARM] = {"alarm", false},
    [SENSE_HOME_LEFT] = {"home_left", true},
    [SENSE_HOME_RIGHT] = {"home_right", true},
    [SENSE_CROWD] = {"crowd", false},
    [SENSE_CROWD_SIN] = {"crowd_right", true},
    [SENSE_CROWD_COS] = {"crowd_ahead", true},
    [SENSE_CROWD_COURSE] = {"crowd_course", true},
    [SENSE_LIGHTS] = {"lights", false},
    [SENSE_LIGHTS_SIN] = {"lights_right", true},
    [SENSE_LIGHTS_COS] = {"lights_ahead", true},
    [SENSE_LIGHTS_COURSE] = {"lights_course", true},
    [SENSE_TRAIL_SIN] = {"smell_right", true},
    [SENSE_PREY_KIN] = {"prey_kin", false},
};

static const char *const act_names[ACT_COUNT] = {"turn", "move", "breed", "scent", "hunt", "light"};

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

static void add_senses(BrainShape *shape, bool wanted, Sense first, Sense last) {
    for (Sense sense = first; wanted && sense <= last; sense++)
        shape->senses[shape->sense_count++] = sense;
}

void brain_shape_init(BrainShape *shape, BrainPlan plan) {
    /* An output that hears nothing stands at one half. A sparse brain must evolve to hold back. */
    const float gate = plan.grows ? 0.45f : 0.55f;
    *shape = (BrainShape){.plan = plan,
                          .thresholds = {[ACT_BREED] = gate,
                                         [ACT_SCENT] = plan.trails ? gate : 0.6f,
                                         [ACT_HUNT] = gate,
                                         [ACT_LIGHT] = 0.6f}};
    add_senses(shape, true, SENSE_FOOD_LEFT, SENSE_SMELL);
    add_senses(shape, plan.pain, SENSE_PAIN, SENSE_PAIN);
    add_senses(shape, plan.corpses, SENSE_DEAD_LEFT, SENSE_DEAD_RIGHT);
    add_senses(shape, plan.weed, SENSE_WEED_LEFT, SENSE_WEED_RIGHT);
    add_senses(shape, plan.neighbours >= 2, SENSE_SECOND_NEAR, SENSE_SECOND_KIN);
    add_senses(shape, plan.neighbours >= 3, SENSE_THIRD_NEAR, SENSE_THIRD_KIN);
    add_senses(shape, plan.bodies, SENSE_FOOD_HERE, SENSE_HOME_RIGHT);
    add_senses(shape, plan.crowds, SENSE_CROWD, SENSE_CROWD_COURSE);
    add_senses(shape, plan.lanterns, SENSE_LIGHTS, SENSE_LIGHTS_COURSE);
    add_senses(shape, plan.trails, SENSE_TRAIL_SIN, SENSE_TRAIL_SIN);
    add_senses(shape, plan.prey_kin, SENSE_PREY_KIN, SENSE_PREY_KIN);
    shape->bias_slot = round_up(shape->sense_count, 2);
    const uint32_t first_hidden = shape->bias_slot + 2;
    shape->hidden =
        (Layer){.first_unit = first_hidden,
                .units = HIDDEN_UNITS,
                .inputs = first_hidden + (plan.memory || plan.grows ? HIDDEN_UNITS : 0)};
    const uint32_t first_heard = plan.grows ? 0 : shape->bias_slot;
    shape->output = (Layer){.first_unit = first_hidden + HIDDEN_UNITS,
                            .units = plan.lanterns ? ACT_COUNT : ACT_LIGHT,
                            .first_input = first_heard,
                            .inputs = first_hidden + HIDDEN_UNITS - first_heard,
                            .first_weight = HIDDEN_UNITS * shape->hidden.inputs};
    shape->signal_width = round_up(brain_end(shape), 2);
    shape->weight_width = shape->output.first_weight + shape->output.units * shape->output.inputs;
    wire_layer(shape, shape->hidden);
    wire_layer(shape, shape->output);
}

bool brain_sense_is_signed(Sense sense) {
    return sense_table[sense].is_signed;
}

Label brain_signal_name(const BrainShape *shape, uint32_t slot) {
    if (slot < shape->sense_count)
        return label_format("%s", sense_table[shape->senses[slot]].name);
    if (slot < shape->hidden.first_unit)
        return label_format("bias");
    if (slot < shape->output.first_unit)
        return label_format("h%u", slot - shape->hidden.first_unit + 1);
    return label_format("%s", act_names[slot - shape->output.first_unit]);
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
