#pragma once

#include "widgets.h"

#include "termarium/world/inspection.h"

/* A neuron's name, as words. */
Label network_neuron_name(const Network *network, uint32_t neuron);
/* The columns that any sense's name needs, with a space after it. */
int32_t network_name_width(const Network *network);
/* The strongest excitatory paths, then as many inhibitory, one a row. */
void network_draw_paths(Pane pane, const Network *network, int32_t each);
