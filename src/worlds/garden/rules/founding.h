#pragma once

/* A garden's state: making it, saving and loading it, and freeing it. */

#include "termarium/world/world.h"

void garden_found(World *world);
void garden_visit(World *world, Archive *archive);
void garden_destroy(World *world);
void garden_param_changed(World *world, uint32_t param);
/* Brings the rules into force, and makes an empty population to suit them. The water must exist. */
void garden_prepare_creatures(World *world);
