#pragma once

#include "termarium/base/text.h"

/* What a world tells about one individual, in terms that any pane can lay out. */

enum { MAX_FACTS = 12, MAX_HABITS = 6, MAX_NEURONS = 80 };

typedef struct {
    const char *name;
    Label value;
    float gauge; /* from 0 to 1, or negative for none */
} Fact;

/* Neurons are numbered inputs first, then hidden units, then outputs. */
typedef struct {
    uint32_t inputs, hidden, outputs;
    bool recurrent; /* hidden units also hear each other's last values */
    bool direct;    /* outputs may also hear inputs, and most links are absent */
    Label names[MAX_NEURONS];
    float activation[MAX_NEURONS];
    bool is_signed[MAX_NEURONS];    /* it runs from -1, not from 0 */
    bool firing[MAX_NEURONS];       /* an output past the threshold at which it acts */
    const char *doing[MAX_NEURONS]; /* an output's level in a word, such as "left" */
    float bias[MAX_NEURONS];
    float weight[MAX_NEURONS][MAX_NEURONS]; /* [to][from] */
    /* By the user: a neuron that nobody hears, and single links, again as [to][from]. */
    bool muted[MAX_NEURONS], cut[MAX_NEURONS][MAX_NEURONS];
} Network;

static inline bool network_is_input(const Network *network, uint32_t neuron) {
    return neuron < network->inputs;
}

static inline bool network_is_output(const Network *network, uint32_t neuron) {
    return neuron >= network->inputs + network->hidden;
}

static inline bool network_is_silent(const Network *network, uint32_t from, uint32_t to) {
    return network->muted[from] || network->cut[to][from];
}

/* What a link carries at this moment. */
static inline float network_flow(const Network *network, uint32_t from, uint32_t to) {
    return network_is_silent(network, from, to)
               ? 0
               : network->weight[to][from] * network->activation[from];
}

typedef struct {
    Label role;       /* such as "grazer" */
    Sentence body;    /* optional: its parts in words */
    Sentence company; /* optional: whom it rides or carries */
    Fact facts[MAX_FACTS];
    uint32_t fact_count;
    Fact urges[MAX_FACTS]; /* what is steering it now, where there is no brain to show */
    uint32_t urge_count;
    char habits[MAX_HABITS][sizeof(Label)]; /* such as "spares its kin"; the most marked first */
    uint32_t habit_count;
    Network network; /* no inputs where there is no brain */
} Inspection;

void inspection_add(Inspection *inspection, const char *name, Label value, float gauge);
void inspection_add_habit(Inspection *inspection, const char *habit);
