/*
 * Heredity for brains that grow. Every possible link has a place in the bank, and one that is
 * absent has a weight of zero.
 */
#include "wiring.h"

/* The chance of each change at a birth, as a multiple of the mutation rate. */
#define REMOVE_EACH_LINK 0.8f
#define ADD_UNIT 0.7f
#define REMOVE_UNIT 2.8f
#define FOUNDER_DEVIATION 0.15f
/* A bearing averages to nothing, so it can take a weight that would set others spinning. */
#define BEARING_GAIN 4.0f
enum { FOUNDER_LINKS = 12 };

/* One creature's brain, with the links and units that it has. */
typedef struct {
    const BrainShape *shape;
    int16_t *row;
    uint32_t link_count;
    uint16_t links[MAX_SYNAPSES]; /* indices of the shape's synapses */
    bool used[MAX_SIGNALS];
} Wiring;

static int16_t *weight_of(const Wiring *wiring, uint32_t synapse) {
    return wiring->row + bank_offset(wiring->shape->synapses[synapse].weight);
}

static bool is_hidden(const BrainShape *shape, uint32_t slot) {
    return slot >= shape->hidden.first_unit && slot < shape->output.first_unit;
}

static void survey(Wiring *wiring, const BrainShape *shape, Bank weights, uint32_t creature) {
    wiring->shape = shape;
    wiring->row = bank_row(weights, creature);
    wiring->link_count = 0;
    for (uint32_t slot = 0; slot < shape->signal_width; slot++)
        wiring->used[slot] = !is_hidden(shape, slot);
    for (uint32_t synapse = 0; synapse < shape->synapse_count; synapse++) {
        if (*weight_of(wiring, synapse) == 0)
            continue;
        wiring->links[wiring->link_count++] = (uint16_t)synapse;
        wiring->used[shape->synapses[synapse].from] = wiring->used[shape->synapses[synapse].to] =
            true;
    }
}

static int16_t *link_between(const Wiring *wiring, uint32_t from, uint32_t to) {
    return wiring->row + bank_offset(brain_weight_slot(wiring->shape, from, to));
}

/* Never zero, which would be no link. */
static int16_t present(float value) {
    const int16_t weight = brain_weight(value);
    return (int16_t)(weight != 0 ? weight : 1);
}

/* Most new links go to the outputs that are at work all the time. */
static float appeal_of(const BrainShape *shape, uint32_t slot) {
    if (is_hidden(shape, slot))
        return 0.3f;
    const Act act = slot - shape->output.first_unit;
    return act == ACT_TURN ? 1 : act == ACT_MOVE || act == ACT_LIGHT ? 0.6f : 0.15f;
}

static bool is_bearing(const BrainShape *shape, uint32_t slot) {
    return slot < shape->sense_count && shape->senses[slot]->range == RANGE_BALANCED;
}

/* Between two neurons that it has, and that are not linked yet. */
static void add_link(const Wiring *wiring, float deviation, Rng *rng) {
    enum { TRIES = 400 };
    const BrainShape *shape = wiring->shape;
    for (uint32_t tries = 0; tries < TRIES; tries++) {
        const uint32_t index = rng_below(rng, shape->synapse_count);
        const Synapse synapse = shape->synapses[index];
        if (wiring->used[synapse.from] && wiring->used[synapse.to] &&
            *weight_of(wiring, index) == 0 && rng_chance(rng, appeal_of(shape, synapse.to))) {
            const float gain = is_bearing(shape, synapse.from) ? BEARING_GAIN : 1;
            *weight_of(wiring, index) = present(rng_normal(rng) * deviation * gain);
            return;
        }
    }
}

static uint32_t any_link(const Wiring *wiring, Rng *rng) {
    return wiring->links[rng_below(rng, wiring->link_count)];
}

/* It takes over one link, and at first passes on much the same signal. */
static void add_unit(const Wiring *wiring, Rng *rng) {
    const BrainShape *shape = wiring->shape;
    const uint32_t unit = shape->hidden.first_unit + rng_below(rng, HIDDEN_UNITS);
    const uint32_t link = any_link(wiring, rng);
    if (wiring->used[unit] || *weight_of(wiring, link) == 0)
        return;
    *link_between(wiring, shape->synapses[link].from, unit) = brain_weight(1);
    *link_between(wiring, unit, shape->synapses[link].to) =
        present(1.2f * (float)*weight_of(wiring, link) / WEIGHT_ONE);
    *weight_of(wiring, link) = 0;
}

static void remove_unit(const Wiring *wiring, Rng *rng) {
    const uint32_t unit = wiring->shape->hidden.first_unit + rng_below(rng, HIDDEN_UNITS);
    for (uint32_t link = 0; link < wiring->link_count; link++) {
        const Synapse synapse = wiring->shape->synapses[wiring->links[link]];
        if (synapse.from == unit || synapse.to == unit)
            *weight_of(wiring, wiring->links[link]) = 0;
    }
}

void wiring_found(const BrainShape *shape, Bank weights, uint32_t creature, Rng *rng) {
    Wiring wiring;
    bank_clear_row(weights, creature);
    survey(&wiring, shape, weights, creature);
    for (uint32_t link = 0; link < FOUNDER_LINKS; link++)
        add_link(&wiring, FOUNDER_DEVIATION, rng);
}

void wiring_mutate(const BrainShape *shape, Bank weights, uint32_t creature, float rate,
                   float strength, float new_links, Rng *rng) {
    Wiring wiring;
    survey(&wiring, shape, weights, creature);
    for (uint32_t link = 0; link < wiring.link_count; link++) {
        int16_t *weight = weight_of(&wiring, wiring.links[link]);
        if (rng_chance(rng, rate))
            *weight = present((float)*weight / WEIGHT_ONE + rng_normal(rng) * strength);
    }
    /* Any link may go, however strong, so that only selection can keep one for long. */
    if (wiring.link_count > 0 &&
        rng_chance(rng, rate * REMOVE_EACH_LINK * (float)wiring.link_count))
        *weight_of(&wiring, any_link(&wiring, rng)) = 0;
    if (wiring.link_count > 0 && rng_chance(rng, rate * ADD_UNIT))
        add_unit(&wiring, rng);
    if (rng_chance(rng, rate * REMOVE_UNIT))
        remove_unit(&wiring, rng);
    if (rng_chance(rng, rate * new_links))
        add_link(&wiring, strength, rng);
}

uint32_t wiring_count_links(const BrainShape *shape, Bank weights, uint32_t creature) {
    const int16_t *row = bank_row(weights, creature);
    uint32_t count = 0;
    for (size_t at = 0; at < bank_offset(shape->weight_width); at += BANK_PAIR_STRIDE)
        count += (uint32_t)(row[at] != 0) + (row[at + 1] != 0);
    return count;
}
