#pragma once

/* For a world that has portraits. `genes` are all of that world's, in its order. */

#include "termarium/world/world.h"

/* Builds a portrait with the detail that a frame can show, and returns how it fits there. */
Placement portrait_frame(const World *world, const Theme *theme, const float *genes, Bounds frame,
                         Figure *figure);
/* Paints a portrait within a frame of the canvas. */
void portrait_paint(const World *world, const Theme *theme, const float *genes, Bounds frame,
                    Canvas *canvas);
/* What to show it against, from the top down. */
Gradient portrait_backdrop(const World *world, const Theme *theme);
/* Empty if the world has no words for it. */
Label portrait_describe(const World *world, const float *genes);
