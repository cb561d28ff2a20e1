/* Grazing. Mouths contend for a cell, so they go in index order. */
#include "eating.h"
#include "grazing_kernel.h"

/* How far off, along each axis, a filter feeder's food may come from. */
#define FILTER_REACH 200.0f
/* For each unit of energy eaten: the aversion that it brings, and that it lifts from the other
 * food. */
#define SATIETY 0.2f
#define RELIEF 0.8f
/* The same for poison, at the fastest learning. */
#define LESSON 15.0f

enum { LOOK_AHEAD = 24, RIM_CELLS = 3 };

bool bloom_encloses(const Field *nutrient, size_t cell) {
    static const int32_t steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const int32_t x = (int32_t)(cell % (size_t)nutrient->width);
    const int32_t y = (int32_t)(cell / (size_t)nutrient->width);
    for (uint32_t side = 0; side < COUNT_OF(steps); side++) {
        const ptrdiff_t row = wrap_i32(y + RIM_CELLS * steps[side][1], nutrient->height);
        const ptrdiff_t column = wrap_i32(x + RIM_CELLS * steps[side][0], nutrient->width);
        if (nutrient->cells[row * nutrient->width + column] <= field_level(BLOOM_THRESHOLD))
            return false;
    }
    return true;
}

Food garden_poisoned_food(const World *world) {
    if (!garden_switch(world, P_POISON) || !garden_seen(world)->shape.plan.weed)
        return FOOD_COUNT;
    const uint64_t swap = (uint64_t)world->params.at[P_POISON_SWAP];
    return swap > 0 && world->tick / swap % 2 == 1 ? FOOD_BLOOM : FOOD_WEED;
}

static size_t drifting_cell(const World *world, uint32_t index) {
    const Creatures *all = &garden_seen(world)->creatures;
    const Point span = world_span(world);
    const float reach = min_f(FILTER_REACH, min_f(span.x, span.y) / 2);
    Rng rng = world_rng(world, PURPOSE_FILTER, all->id[index]);
    const float x = all->x[index] + rng_between(&rng, -reach, reach);
    const float y = all->y[index] + rng_between(&rng, -reach, reach);
    return garden_cell(world, (Point){wrap_f(x, span.x), wrap_f(y, span.y)});
}

/* With two foods, a meal may be poison, and may change what is eaten next. */
static void digest_one_of_two(World *world, uint32_t index, Food food, float energy) {
    Creatures *all = &garden_of(world)->creatures;
    float *aversion = &all->aversion[food][index];
    float *other = &all->aversion[food == FOOD_BLOOM ? FOOD_WEED : FOOD_BLOOM][index];
    if (food == garden_poisoned_food(world)) {
        const float lesson = min_f(all->gene[GENE_LEARNING][index] * energy * LESSON, 1);
        all->energy[index] -= energy * world_param(world, P_POISON);
        *aversion = lerp(*aversion, 1, lesson);
        *other = lerp(*other, 0, lesson);
        return;
    }
    creature_eat(all, index, energy, 0);
    if (garden_switch(world, P_BALANCED_DIET)) {
        *aversion = min_f(*aversion + energy * SATIETY, 1);
        *other = max_f(*other - energy * RELIEF, 0);
    } else if (!garden_switch(world, P_POISON)) {
        /* It is left from a time when the diet had to be balanced. */
        *aversion = *other = 0;
    }
}

/* `plain` is a constant, which spares the usual loop its tests. */
static inline __attribute__((always_inline)) uint64_t take(const World *world, const Meal *meal,
                                                           bool plain) {
    const Creatures *all = &meal->garden->creatures;
    uint16_t *cells = meal->nutrient->cells;
    uint64_t total = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        /* In a large world, nearly every mouthful is from a cell that no cache holds. */
        if (index + LOOK_AHEAD < all->count)
            __builtin_prefetch(&cells[all->cell[index + LOOK_AHEAD]]);
        const size_t at =
            !plain && meal->filters ? drifting_cell(world, index) : (size_t)all->cell[index];
        int32_t taken = clamp_i32(cells[at] - all->roots[index], 0, all->ration[index]);
        if (!plain && meal->filters)
            taken = (int32_t)((float)taken * min_f(0.15f + 0.6f * creature_speed(all, index), 1));
        if (!plain && meal->thickets && bloom_encloses(meal->nutrient, at))
            taken = 0;
        cells[at] = (uint16_t)(cells[at] - taken);
        all->taken[meal->food][index] = (float)taken;
        total += (uint64_t)taken;
    }
    return total;
}

static uint64_t graze(World *world, Meal *meal) {
    const Creatures *all = &meal->garden->creatures;
    const uint32_t parts = engine_parts(world->engine, all->count, CREATURES_PER_THREAD);
    engine_run(parts, creatures_blocks(all), KERNEL_FOR(meal_prepare, world->engine.isa), meal);
    const uint64_t total =
        meal->filters || meal->thickets ? take(world, meal, false) : take(world, meal, true);
    if (!meal->garden->shape.plan.weed) {
        engine_run(parts, creatures_blocks(all), KERNEL_FOR(meal_digest, world->engine.isa), meal);
        return total;
    }
    for (uint32_t index = 0; index < all->count; index++) {
        digest_one_of_two(world, index, meal->food,
                          all->taken[meal->food][index] * meal->worth * all->benefit[index]);
    }
    return total;
}

uint64_t garden_graze(World *world) {
    Garden *garden = garden_of(world);
    const float plenty = garden->shape.plan.bodies ? 1 : garden->climate.in[HABITAT_PLAIN].plenty;
    uint64_t total = 0;
    for (Food food = 0; food <= (garden->shape.plan.weed ? FOOD_WEED : FOOD_BLOOM); food++) {
        Meal meal = {garden,
                     food,
                     food == FOOD_WEED ? &garden->weed.nutrient : &garden->water.nutrient,
                     field_level(world_param(world, P_ROOT_RESERVE)),
                     world_param(world, P_FOOD_ENERGY) / FIELD_ONE * plenty,
                     world_param(world, P_SPECIALISM),
                     garden_switch(world, P_FILTER_FEEDING),
                     garden_switch(world, P_THICKETS)};
        total += graze(world, &meal);
    }
    return total;
}
