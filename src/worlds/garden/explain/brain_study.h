#pragma once

#include "worlds/garden/state.h"

/* The neuron of a Network for each slot, or -1. A growing brain shows only those with links. */
void garden_number_neurons(const Garden *garden, uint32_t index, int32_t *neuron_of);
void garden_study(const World *world, uint32_t index, Study *study);
/* Those of the brain that it was born with. */
void garden_add_habits(const World *world, uint32_t index, Inspection *inspection);
