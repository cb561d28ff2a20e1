/* Grazing. Mouths contend for a cell, so they go in index order. */
#include "garden.h"

/* The radius over the least that a toughness of 1 asks for. */
#define TOUGH_SIZE 4.5f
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

/* What a cell leaves a mouth unable to reach, and the share of the rest that does it good. */
typedef struct {
    int32_t roots;
    float digested;
} Pasture;

/* A body that is too soft or too small for its habitat grazes less deeply, and gains less. */
static inline Pasture pasture_for_parts(const Garden *garden, uint32_t index, int32_t roots) {
    const Creatures *all = &garden->creatures;
    const Weather *weather =
        &garden->climate.in[terrain_at(&garden->terrain, (size_t)all->cell[index])];
    const float bulk = (all->gene[GENE_SIZE][index] - LEAST_SIZE) * (1 / TOUGH_SIZE);
    const float handicap = max_f(weather->sting - all->gene[GENE_SHELL][index], 0) +
                           max_f(weather->toughness - bulk, 0);
    return (Pasture){(int32_t)((float)roots * weather->roots * (1 + 0.15f * handicap)),
                     weather->plenty * (1 - 0.7f * all->gene[GENE_JAWS][index]) /
                         ((1 + 0.5f * handicap) * all->mass[index])};
}

/* What is the same for everyone who grazes one food on one tick. */
typedef struct {
    Food food;
    Field *nutrient;
    int32_t roots;
    float worth, specialism;
    bool filters, thickets;
} Meal;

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

static inline int32_t graze(World *world, const Meal *meal, uint32_t index) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const bool two_foods = garden->shape.plan.weed;
    const size_t at = meal->filters ? drifting_cell(world, index) : (size_t)all->cell[index];
    uint16_t *cell = &meal->nutrient->cells[at];
    /* A released creature may bring a taste for weed to a world that has none. */
    const float palate = two_foods ? all->gene[GENE_PALATE][index] : 0;
    const float liking = meal->food == FOOD_WEED ? palate : 1 - palate;
    const float appetite = two_foods ? liking * (1 - all->aversion[meal->food][index]) : 1;
    const Pasture pasture =
        garden->shape.plan.bodies
            ? pasture_for_parts(garden, index, meal->roots)
            : (Pasture){meal->roots, 1 - meal->specialism * all->gene[GENE_JAWS][index]};
    int32_t taken = clamp_i32(*cell - pasture.roots, 0, (int32_t)(all->mouthful[index] * appetite));
    if (meal->filters)
        taken = (int32_t)((float)taken * min_f(0.15f + 0.6f * creature_speed(all, index), 1));
    if (meal->thickets && bloom_encloses(meal->nutrient, at))
        taken = 0;
    *cell = (uint16_t)(*cell - taken);
    const float energy = (float)taken * meal->worth * (liking * pasture.digested);
    all->taken[meal->food][index] = (float)taken;
    if (two_foods)
        digest_one_of_two(world, index, meal->food, energy);
    else
        creature_eat(all, index, energy, 0);
    return taken;
}

uint64_t garden_graze(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float plenty = garden->shape.plan.bodies ? 1 : garden->climate.in[HABITAT_PLAIN].plenty;
    uint64_t total = 0;
    for (Food food = 0; food <= (garden->shape.plan.weed ? FOOD_WEED : FOOD_BLOOM); food++) {
        const Meal meal = {food,
                           food == FOOD_WEED ? &garden->weed.nutrient : &garden->water.nutrient,
                           field_level(world_param(world, P_ROOT_RESERVE)),
                           world_param(world, P_FOOD_ENERGY) / FIELD_ONE * plenty,
                           world_param(world, P_SPECIALISM),
                           garden_switch(world, P_FILTER_FEEDING),
                           garden_switch(world, P_THICKETS)};
        for (uint32_t index = 0; index < all->count; index++) {
            /* In a large world, nearly every mouthful is from a cell that no cache holds. */
            __builtin_prefetch(
                &meal.nutrient->cells[all->cell[min_u32(index + LOOK_AHEAD, all->count - 1)]]);
            total += (uint64_t)graze(world, &meal, index);
        }
    }
    return total;
}
