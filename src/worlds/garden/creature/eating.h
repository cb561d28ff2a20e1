#pragma once

/* What a meal does to those who eat it, for a vector of creatures or for one. */

#include "creatures.h"

#include "termarium/base/simd.h"

/* The diet is the share of prey in about this much energy lately eaten. */
#define DIET_MEMORY 4.0f
#define LEAST_MEALS 0.01f
#define LEAST_DIET 1e-6f

typedef struct {
    Floats energy, meals, diet;
} Fullness;

/* `prey` is 1 for a bite and 0 for a mouthful of water. */
SIMD_INLINE Fullness after_eating(Fullness before, Floats energy, float prey) {
    const Floats meals = before.meals + energy;
    const Floats share = energy / floats_max(meals, floats_all(LEAST_MEALS));
    const Floats diet = before.diet + (prey - before.diet) * share;
    return (Fullness){floats_min(before.energy + energy, floats_all(ENERGY_LIMIT)),
                      floats_min(meals, floats_all(DIET_MEMORY)),
                      floats_where(diet > LEAST_DIET, floats_min(diet, floats_all(1)))};
}

static inline void creature_eat(Creatures *all, uint32_t index, float energy, float prey) {
    const Fullness before = {{all->energy[index]}, {all->meals[index]}, {all->diet[index]}};
    const Fullness after = after_eating(before, (Floats){energy}, prey);
    all->energy[index] = after.energy[0];
    all->meals[index] = after.meals[0];
    all->diet[index] = after.diet[0];
}
