#include "termarium/world/inspection.h"

void inspection_add(Inspection *inspection, const char *name, Label value, float gauge) {
    if (inspection->fact_count < MAX_FACTS)
        inspection->facts[inspection->fact_count++] = (Fact){name, value, gauge};
}

void inspection_add_habit(Inspection *inspection, const char *habit) {
    if (inspection->habit_count < MAX_HABITS)
        text_format(inspection->habits[inspection->habit_count++], sizeof *inspection->habits, "%s",
                    habit);
}

static uint32_t insert_ranked(Path path, float sign, Path *paths, uint32_t count, uint32_t room) {
    uint32_t place = count;
    for (; place > 0 && paths[place - 1].strength * sign < path.strength * sign; place--) {
        if (place < room)
            paths[place] = paths[place - 1];
    }
    if (place < room)
        paths[place] = path;
    return count + (count < room);
}

uint32_t network_strongest_paths(const Network *network, float sign, Path *paths, uint32_t room) {
    const uint32_t first_output = network->inputs + network->hidden;
    uint32_t count = 0;
    for (uint32_t output = first_output; output < first_output + network->outputs; output++) {
        for (uint32_t input = 0; input < network->inputs; input++) {
            const Path direct = {input, input, output, network->weight[output][input]};
            if (direct.strength * sign > 0)
                count = insert_ranked(direct, sign, paths, count, room);
        }
        for (uint32_t hidden = network->inputs; hidden < first_output; hidden++) {
            for (uint32_t input = 0; input < network->inputs; input++) {
                const float strength =
                    network->weight[hidden][input] * network->weight[output][hidden];
                if (strength * sign > 0)
                    count = insert_ranked((Path){input, hidden, output, strength}, sign, paths,
                                          count, room);
            }
        }
    }
    return count;
}
