#pragma once

#include "termarium/world/world.h"

void garden_draw(const World *world, const Scene *scene);
