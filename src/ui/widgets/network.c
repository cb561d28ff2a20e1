#include "network.h"

#include <string.h>

Label network_neuron_name(const Network *network, uint32_t neuron) {
    return label_words(network->names[neuron].text);
}

int32_t network_name_width(const Network *network) {
    enum { LEAST_WIDTH = 10 };
    int32_t widest = LEAST_WIDTH;
    for (uint32_t input = 0; input < network->inputs; input++)
        widest = max_i32(widest, (int32_t)strlen(network->names[input].text));
    return widest + 1;
}

Label network_link_name(const Network *network, uint32_t from, uint32_t to) {
    return label_format("%s.%s", network->names[to].text, network->names[from].text);
}

Sentence network_silences(const Network *network) {
    Sentence list = {""};
    for (uint32_t from = 0; from < network->inputs + network->hidden; from++) {
        if (network->muted[from])
            text_append(list.text, sizeof list.text, ", %s", network->names[from].text);
        for (uint32_t to = 0; to < network->inputs + network->hidden + network->outputs; to++) {
            if (network->cut[to][from])
                text_append(list.text, sizeof list.text, ", %s",
                            network_link_name(network, from, to).text);
        }
    }
    return sentence_format("%s", list.text + strspn(list.text, ", "));
}

void network_draw_motive(Pane pane, const Motive *motive) {
    const int32_t x = pane_text(pane_bold(pane), 0, 0, motive->urgent ? ROLE_WARNING : ROLE_TEXT,
                                "%s: ", motive->deed.text);
    const bool wraps = x + text_width(motive->cause.text) > pane.width && pane.height > 1;
    pane_text(pane, wraps ? 2 : x, wraps, ROLE_TEXT, "%s", motive->cause.text);
}
