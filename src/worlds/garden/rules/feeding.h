#pragma once

/* The default garden's six ways to live, and the record of which each creature has followed. */

#include "rule.h"

/* `energy` is for each unit of its mass. */
void feeding_gain(Creatures *all, uint32_t index, WayOfLife way, float energy);
/* Notes what was grazed, and lets sieves and leaves draw on their pools. */
void feeding_graze_pools(World *world);
