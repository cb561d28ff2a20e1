#pragma once

#include "termarium/world/world.h"

/* With a zeroed state, to be founded or read. */
World *world_allocate(const Recipe *recipe, Engine engine);
/* Settles the parameters that go by its size. They are then also those of its founding. */
void world_fit_params(World *world);
