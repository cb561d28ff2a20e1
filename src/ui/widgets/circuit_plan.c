/* Which links a circuit shows, and on which rows. */
#include "circuit.h"

/* A link with less than this share of the greatest effect is detail. */
#define MAIN_SHARE 0.1f

typedef struct {
    bool at[MAX_STUDIED_LINKS];
} Chosen;

static void add_row(Circuit *circuit, const StudiedLink *inner, const StudiedLink *outer) {
    circuit->rows[circuit->count++] = (CircuitRow){inner, outer};
}

/* A unit's inputs are all listed where it first appears; later, only the strongest. */
static void add_branch(Circuit *circuit, const Chosen *chosen, const StudiedLink *outer,
                       bool *listed) {
    const Study *study = circuit->study;
    const int32_t first = circuit->count;
    for (uint32_t link = 0; link < study->link_count; link++) {
        if (chosen->at[link] && study->links[link].to == outer->from &&
            (circuit->count == first || !listed[outer->from]))
            add_row(circuit, &study->links[link], outer);
    }
    listed[outer->from] = true;
    if (circuit->count == first)
        add_row(circuit, NULL, outer);
}

static void lay_out(Circuit *circuit, const Chosen *chosen) {
    const Network *network = circuit->network;
    const Study *study = circuit->study;
    bool listed[MAX_NEURONS] = {0};
    circuit->count = 0;
    for (uint32_t output = 0; output < network->outputs; output++) {
        for (uint32_t link = 0; link < study->link_count; link++) {
            if (chosen->at[link] &&
                study->links[link].to == network->inputs + network->hidden + output)
                add_branch(circuit, chosen, &study->links[link], listed);
        }
    }
}

/* Adds the strongest link into a unit, or from it to an act. False if there is none. */
static bool connect(const Circuit *circuit, uint32_t unit, bool inwards, Chosen *chosen) {
    for (uint32_t index = 0; index < circuit->study->link_count; index++) {
        const StudiedLink *link = &circuit->study->links[index];
        if (inwards ? link->to == unit
                    : link->from == unit && network_is_output(circuit->network, link->to)) {
            chosen->at[index] = true;
            return true;
        }
    }
    return false;
}

/* With what it takes to reach from a sense to an act. False if it leads to none. */
static bool choose(const Circuit *circuit, uint32_t index, Chosen *chosen) {
    const StudiedLink *link = &circuit->study->links[index];
    if (network_is_output(circuit->network, link->to))
        connect(circuit, link->from, true, chosen);
    else if (!connect(circuit, link->to, false, chosen))
        return false;
    chosen->at[index] = true;
    return true;
}

static uint32_t chosen_into(const Study *study, const Chosen *chosen, uint32_t neuron) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < study->link_count; index++)
        count += chosen->at[index] && study->links[index].to == neuron;
    return count;
}

static Circuit finished(Circuit circuit, const Chosen *chosen) {
    lay_out(&circuit, chosen);
    for (uint32_t index = 0; index < circuit.study->link_count; index++)
        circuit.links += chosen->at[index];
    return circuit;
}

/* Each round allows more links into one neuron, so that no act or unit takes all the rows. */
Circuit circuit_plan(const Network *network, const Study *study, int32_t most_rows) {
    static const struct { uint32_t into_act, into_unit; } rounds[] = {{1, 1}, {3, 2}, {12, 3}};
    Circuit circuit = {.network = network, .study = study};
    Chosen chosen = {0};
    for (uint32_t round = 0; round < COUNT_OF(rounds); round++) {
        for (uint32_t index = 0; index < study->link_count && circuit.count < most_rows &&
                                 study->links[index].effect >= MAIN_SHARE * study->links[0].effect;
             index++) {
            const uint32_t to = study->links[index].to;
            const uint32_t most =
                network_is_output(network, to) ? rounds[round].into_act : rounds[round].into_unit;
            Chosen more = chosen;
            if (chosen.at[index] || chosen_into(study, &chosen, to) >= most ||
                (!network_is_output(network, to) && chosen_into(study, &chosen, to) == 0) ||
                !choose(&circuit, index, &more))
                continue;
            lay_out(&circuit, &more);
            if (circuit.count <= most_rows)
                chosen = more;
        }
    }
    return finished(circuit, &chosen);
}

Circuit circuit_plan_all(const Network *network, const Study *study) {
    const Circuit circuit = {.network = network, .study = study};
    Chosen chosen = {0};
    for (uint32_t index = 0; index < study->link_count; index++)
        choose(&circuit, index, &chosen);
    return finished(circuit, &chosen);
}

bool circuit_starts_branch(const Circuit *circuit, int32_t row) {
    return row == 0 || circuit->rows[row].outer != circuit->rows[row - 1].outer;
}
