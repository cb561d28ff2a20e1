/* Mouths contend for a cell, so they go in index order. */
#include "grazing.h"

enum { LOOK_AHEAD = 24 };

static void share_out(MealKernel *kernel, Meal *meal) {
    const Creatures *all = meal->around.creatures;
    engine_run(engine_parts(meal->around.world->engine, all->count, CREATURES_PER_THREAD),
               creatures_blocks(all), kernel, meal);
}

Meal meal_prepare(World *world, Food food, Field *field) {
    const Garden *garden = garden_of(world);
    const float plenty =
        garden->fauna->feels_habitats ? 1 : garden->climate.in[HABITAT_PLAIN].plenty;
    Meal meal = {surroundings_of(world), food, field,
                 world_param(world, P_FOOD_ENERGY) / FIELD_ONE * plenty};
    share_out(KERNEL_FOR(meal_ration, world->engine.isa), &meal);
    return meal;
}

/* `plain` is a constant, which spares the usual loop its tests. */
static inline __attribute__((always_inline)) void take(const Meal *meal, bool plain) {
    const World *world = meal->around.world;
    const Creatures *all = meal->around.creatures;
    const Field field = *meal->field;
    for (uint32_t index = 0; index < all->count; index++) {
        /* In a large world, nearly every mouthful is from a cell that no cache holds. */
        if (index + LOOK_AHEAD < all->count)
            __builtin_prefetch(&field.cells[all->cell[index + LOOK_AHEAD]]);
        Mouthful mouthful = mouthful_at(all, &field, index, (size_t)all->cell[index]);
        if (!plain) {
            FOR_RULES(world, mouthful) {
                mouthful = (*rule)->mouthful(world, meal->field, index, mouthful);
            }
        }
        field.cells[mouthful.cell] = (uint16_t)(field.cells[mouthful.cell] - mouthful.taken);
        all->taken[meal->food][index] = (float)mouthful.taken;
    }
}

void meal_take(const Meal *meal) {
    FOR_RULES(meal->around.world, mouthful) {
        take(meal, false);
        return;
    }
    take(meal, true);
}

void garden_graze(World *world) {
    FOR_RULES(world, graze) {
        (*rule)->graze(world);
        return;
    }
    Meal meal = meal_prepare(world, FOOD_BLOOM, &garden_of(world)->water.nutrient);
    meal_take(&meal);
    share_out(KERNEL_FOR(meal_digest, world->engine.isa), &meal);
}
