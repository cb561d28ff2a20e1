#pragma once

#include "termarium/world/world.h"

/*
 * For a world that is to be watched: times a few ticks, and lets its kind size it to the machine.
 * A count that is not the usual one was chosen by someone, and is left alone.
 */
void recipe_size_to_machine(Recipe *recipe, Engine engine);
