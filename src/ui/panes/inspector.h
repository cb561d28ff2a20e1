#pragma once

#include "ui/state.h"

/* Refreshes the viewer's copy of the selected individual's details. */
void inspector_refresh(Viewer *viewer);
/* The strongest excitatory paths, then as many inhibitory, one a row. */
void inspector_draw_paths(Pane pane, const Network *network, int32_t each);
/* A neuron's name, as words. */
Label inspector_neuron_name(const Network *network, uint32_t neuron);
