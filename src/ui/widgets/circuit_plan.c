/* Which links a circuit shows, and on which rows. */
#include "circuit.h"

typedef struct {
    bool at[MAX_STUDIED_LINKS];
} Chosen;

static void add_row(Circuit *circuit, const StudiedLink *inner, const StudiedLink *outer) {
    circuit->rows[circuit->count++] = (CircuitRow){inner, outer};
}

/* The input that explains a unit's label or, failing that, its strongest. NULL if it has none. */
static const StudiedLink *main_input(const Study *study, uint32_t unit) {
    const StudiedLink *found = NULL;
    for (const StudiedLink *link = study->links; link < study->links + study->link_count; link++) {
        if (link->to == unit && (found == NULL || (int32_t)link->from == study->units[unit].lead))
            found = link;
    }
    return found;
}

/* A unit's inputs are all listed where it first appears; later, only the main one. */
static void add_branch(Circuit *circuit, const Chosen *chosen, const StudiedLink *outer,
                       bool *listed) {
    const Study *study = circuit->study;
    const StudiedLink *first = main_input(study, outer->from);
    add_row(circuit, first, outer);
    for (uint32_t link = 0; !listed[outer->from] && link < study->link_count; link++) {
        if (chosen->at[link] && study->links[link].to == outer->from &&
            &study->links[link] != first)
            add_row(circuit, &study->links[link], outer);
    }
    listed[outer->from] = true;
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

/* A link from a unit to an act brings that unit's main input with it. */
static void choose(const Circuit *circuit, uint32_t index, Chosen *chosen) {
    const Study *study = circuit->study;
    const StudiedLink *input = main_input(study, study->links[index].from);
    chosen->at[index] = true;
    if (input != NULL && network_is_output(circuit->network, study->links[index].to))
        chosen->at[input - study->links] = true;
}

static uint32_t chosen_into(const Study *study, const Chosen *chosen, uint32_t neuron) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < study->link_count; index++)
        count += chosen->at[index] && study->links[index].to == neuron;
    return count;
}

static void count_links(Circuit *circuit) {
    Chosen shown = {0};
    for (const CircuitRow *row = circuit->rows; row < circuit->rows + circuit->count; row++) {
        shown.at[row->outer - circuit->study->links] = true;
        if (row->inner != NULL)
            shown.at[row->inner - circuit->study->links] = true;
    }
    for (uint32_t index = 0; index < circuit->study->link_count; index++)
        circuit->links += shown.at[index];
}

/* Each round allows more links into one neuron, so that no act or unit takes all the rows. */
typedef struct {
    uint32_t into_act, into_unit;
    float least_share; /* of the greatest effect */
} Round;

static const Round rounds[] = {{1, 0, 0}, {3, 2, 0.1f}, {6, 2, 0.05f}, {12, 3, 0.05f}};

static bool is_wanted(const Circuit *circuit, const Chosen *chosen, uint32_t index, Round round) {
    const Study *study = circuit->study;
    const StudiedLink *link = &study->links[index];
    if (chosen->at[index] || link->effect < round.least_share * study->links[0].effect)
        return false;
    const uint32_t present = chosen_into(study, chosen, link->to);
    return network_is_output(circuit->network, link->to) ? present < round.into_act
                                                         : present > 0 && present < round.into_unit;
}

Circuit circuit_plan(const Network *network, const Study *study, int32_t most_rows) {
    Circuit circuit = {.network = network, .study = study};
    Chosen chosen = {0};
    for (const Round *round = rounds; round < rounds + COUNT_OF(rounds); round++) {
        /* A link adds at most one row. */
        for (uint32_t index = 0; index < study->link_count && circuit.count < most_rows; index++) {
            if (is_wanted(&circuit, &chosen, index, *round)) {
                choose(&circuit, index, &chosen);
                lay_out(&circuit, &chosen);
            }
        }
    }
    count_links(&circuit);
    return circuit;
}

Circuit circuit_plan_all(const Network *network, const Study *study) {
    Circuit circuit = {.network = network, .study = study};
    Chosen chosen = {0};
    for (uint32_t index = 0; index < study->link_count; index++)
        chosen.at[index] = true;
    lay_out(&circuit, &chosen);
    count_links(&circuit);
    return circuit;
}

bool circuit_starts_branch(const Circuit *circuit, int32_t row) {
    return row == 0 || circuit->rows[row].outer != circuit->rows[row - 1].outer;
}
