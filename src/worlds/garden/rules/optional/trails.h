#pragma once

/* Scent lasts, has a direction, and is quicker to swim along. */

#include "worlds/garden/rules/rule.h"

/* The share of oases that strong scent joins to another, and of the barren that it covers. */
typedef struct {
    double linked, cover;
} Highways;

Highways garden_highways(const World *world);
