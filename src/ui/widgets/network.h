#pragma once

#include "widgets.h"

#include "termarium/world/brains.h"

/* A neuron's name, as words. */
Label network_neuron_name(const Network *network, uint32_t neuron);
/* The columns that any sense's name needs, with a space after it. */
int32_t network_name_width(const Network *network);
/* As the tools that silence take it: TO.FROM. */
Label network_link_name(const Network *network, uint32_t from, uint32_t to);
/* Those names for all that is silenced; empty for none. */
Sentence network_silences(const Network *network);
/* On one row, or two if it needs and has them. */
void network_draw_motive(Pane pane, const Motive *motive);
