#pragma once

#include "termarium/world/world.h"

extern const PortraitAbility garden_portraits;
/* The same figure as a portrait's, after so many strokes. */
void garden_build_swimming(const World *world, const Theme *theme, const float *traits, float beat,
                           Figure *figure);
