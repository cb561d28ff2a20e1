#pragma once

#include "termarium/world/world.h"

typedef struct {
    double evolved, random, blind; /* nutrient taken */
    double over_straight;
} Grazing;

Grazing garden_grazing(const World *world);
Assay garden_assay(const World *world);
