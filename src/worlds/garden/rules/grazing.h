#pragma once

#include "rule.h"

/* What is the same for everyone who grazes one food on one tick. */
typedef struct {
    Surroundings around;
    Food food;
    Field *field;
    float worth; /* the energy in a level of the field */
} Meal;

/* Everyone grazes. */
void garden_graze(World *world);

/* Its two halves, for a rule that grazes in its own way. This fills roots, ration and benefit. */
Meal meal_prepare(World *world, Food food, Field *field);
/* This fills what each has taken. */
void meal_take(const Meal *meal);

static inline Mouthful mouthful_at(const Creatures *all, const Field *field, uint32_t index,
                                   size_t cell) {
    return (Mouthful){cell,
                      clamp_i32(field->cells[cell] - all->roots[index], 0, all->ration[index])};
}

typedef void MealKernel(void *meal, Part blocks);

KERNEL_DECLARE(MealKernel, meal_ration);
/* Turns what each has taken into energy. */
KERNEL_DECLARE(MealKernel, meal_digest);
