#pragma once

#include "garden.h"

/* What is the same for everyone who grazes one food on one tick. */
typedef struct {
    const Garden *garden;
    Food food;
    Field *nutrient;
    int32_t roots;
    float worth, specialism;
    bool filters, thickets;
} Meal;

typedef void MealKernel(void *meal, Part blocks);

/* Fills each creature's roots, ration and benefit. */
KERNEL_DECLARE(MealKernel, meal_prepare);
/* Turns what each has taken into energy, where there is only one food. */
KERNEL_DECLARE(MealKernel, meal_digest);
