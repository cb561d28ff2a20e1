/* A creature tires of one food until it has had the other. */
#include "weed.h"

/* For each unit of energy: the aversion that it brings, and that it lifts from the other food. */
#define SATIETY 0.2f
#define RELIEF 0.8f

static const Param params[] = {
    {"balanced_diet", "Extensions", PARAM_ON_OFF(false), .needs = {WITH(P_SECOND_NUTRIENT)},
     .help = "A creature tires of one food until it has had the other", .added = {VERSION_0_2_0, 0},
     .listed_while_on = true},
};

static bool digest(World *world, uint32_t index, Food food, float energy) {
    float *aversion = &aversions_to(world, food)[index];
    float *other = &aversions_to(world, other_food(food))[index];
    *aversion = min_f(*aversion + energy * SATIETY, 1);
    *other = max_f(*other - energy * RELIEF, 0);
    return true;
}

/* A child is made of what its parent ate, and lacks the same. */
static void born(World *world, uint32_t child, uint32_t parent, float gift) {
    (void)gift;
    for (Food food = 0; food < FOOD_COUNT; food++)
        aversions_to(world, food)[child] = aversions_to(world, food)[parent];
}

const Rule balanced_diet_rule = {RULE_ROWS(params), .digest = digest, .born = born};
