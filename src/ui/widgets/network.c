#include "network.h"

#include <string.h>

enum { MOST_PATHS = 8 };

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

void network_draw_paths(Pane pane, const Network *network, int32_t each) {
    int32_t y = 0;
    for (int32_t sign = 1; sign >= -1; sign -= 2) {
        Path paths[MOST_PATHS];
        const uint32_t count = network_strongest_paths(network, (float)sign, paths,
                                                       (uint32_t)clamp_i32(each, 0, MOST_PATHS));
        for (const Path *path = paths; path < paths + count; path++, y++) {
            pane_write(pane, 0, y, colour_of_sign(pane, path->strength),
                       label_format("%+.1f", path->strength).text);
            int32_t x = pane_text(pane, 6, y, ROLE_TEXT, "%s",
                                  network_neuron_name(network, path->input).text);
            const char *arrow = pane.width >= 30 ? " → " : "→";
            if (path->hidden != path->input)
                x = pane_text(pane, x, y, ROLE_MUTED, "%s%s", arrow,
                              network->names[path->hidden].text);
            x = pane_text(pane, x, y, ROLE_MUTED, "%s", arrow);
            pane_text(pane, x, y, ROLE_TEXT, "%s", network->names[path->output].text);
        }
    }
}
