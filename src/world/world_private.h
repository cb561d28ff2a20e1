#pragma once

#include "termarium/world/world.h"

/* With a zeroed state, to be founded or read. */
World *world_allocate(const Recipe *recipe, Engine engine);
