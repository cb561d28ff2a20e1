#pragma once

#include "termarium/world/world.h"

/* The most that a creature has to stand out from: the richest food, or lit rock. */
Rgb scenery_boldest(const Scene *scene);
/* Replaces the wash with habitats, food and rock. */
void scenery_paint(const World *world, const Scene *scene);
