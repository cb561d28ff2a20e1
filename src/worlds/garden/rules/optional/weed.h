#pragma once

/* A second food grows, and a gene shares digestion between the two. */

#include "worlds/garden/rules/rule.h"

/* From 0 to 1: how much less of a food each creature smells and eats. Other rules change it. */
static inline float *aversions_to(const World *world, Food food) {
    return rule_column(world, RULE_WEED, food);
}

static inline Food other_food(Food food) {
    return food == FOOD_BLOOM ? FOOD_WEED : FOOD_BLOOM;
}
