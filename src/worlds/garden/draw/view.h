#pragma once

#include "worlds/garden/creature/organs.h"

#include "termarium/world/kind.h"

/* Dots a unit: for creatures to be told apart, and for their organs to be. */
#define GARDEN_LEGIBLE_SCALE 0.23f
#define GARDEN_CLOSE_SCALE 0.62f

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
/* The colour of each way of life, with `diet_colour`. */
extern const Role way_roles[WAY_COUNT];
float garden_opening_scale(const World *world, float dots);
Legend garden_legend(const World *world);

static inline float view_setting(const Scene *scene, GardenView option) {
    return (float)scene->view->at[option];
}

static inline bool view_shows(const Scene *scene, GardenView option) {
    return scene->view->at[option] != 0;
}
