#pragma once

#include "termarium/world/kind.h"

/* Dots a unit; a smaller terminal starts zoomed in. */
#define GARDEN_LEGIBLE_SCALE 0.125f

typedef enum {
    V_TRAIL_PERSISTENCE,
    V_BIOLUMINESCENCE,
    V_WATER_BRIGHTNESS,
    V_SHOW_SENSES,
    V_FRACTAL_BODIES,
    V_DIET_COLOUR,
    GARDEN_VIEW_COUNT
} GardenView;

extern const Param garden_view[GARDEN_VIEW_COUNT];
Legend garden_legend(const World *world);
