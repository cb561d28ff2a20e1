#include "poison.h"

/* The aversion that a unit of poison brings, at the fastest learning. */
#define LESSON 15.0f
#define LEAST_LEARNING 0.1f

static const Param params[] = {
    {"poison", "Extensions", PARAM_RANGE(0, 1, 0.05, 0), .needs = {WITH(P_SECOND_NUTRIENT)},
     .help = "One food costs this share of its worth, and "
             "learning can evolve",
     .needs_new_world = true, .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
    {"poison_swap", "Extensions", PARAM_COUNTING(0, 1000000, 0, 0), .needs = {WITH(P_POISON)},
     .help = "If not 0, the ticks until the poison moves to the other food", .counts_ticks = true,
     .added = {VERSION_0_2_0, 0}},
};

Food garden_poisoned_food(const World *world) {
    if (!garden_switch(world, P_POISON) || !garden_switch(world, P_SECOND_NUTRIENT))
        return FOOD_COUNT;
    const uint64_t swap = (uint64_t)world->params.at[P_POISON_SWAP];
    return swap > 0 && world->tick / swap % 2 == 1 ? FOOD_BLOOM : FOOD_WEED;
}

static bool digest(World *world, uint32_t index, Food food, float energy) {
    if (food != garden_poisoned_food(world))
        return true;
    const Creatures *all = &garden_of(world)->creatures;
    const float lesson = min_f(all->gene[GENE_LEARNING][index] * energy * LESSON, 1);
    float *aversion = &aversions_to(world, food)[index];
    float *other = &aversions_to(world, other_food(food))[index];
    all->energy[index] -= energy * world_param(world, P_POISON);
    *aversion = lerp(*aversion, 1, lesson);
    *other = lerp(*other, 0, lesson);
    return false;
}

enum { YOUNG, OLD, YOUNG_UNTIL = 60, OLD_FROM = 400 };

static void note_choice(const World *copy, uint32_t index, void *findings) {
    Means *means = findings;
    const Creatures *all = &garden_of(copy)->creatures;
    const int32_t age = all->age[index];
    for (Food food = 0; food < FOOD_COUNT && (age < YOUNG_UNTIL || age > OLD_FROM); food++)
        mean_add(&means->of[age > OLD_FROM], food != garden_poisoned_food(copy),
                 all->taken[food][index]);
}

/* Left where they are, the newborn would seem wise, since they are born on good food. */
static Observation observe(const World *world, Experimenter *run) {
    const Creatures *all = &garden_of(world)->creatures;
    const double rate = column_mean(all->gene[GENE_LEARNING], all->count);
    const Means meals = run(
        world,
        (Experiment){.ticks = 1500, .stakes = STAKES_LIFE, .scatters = true, .note = note_choice});
    const double young = mean_of(meals.of[YOUNG]);
    const double old = mean_of(meals.of[OLD]);
    Observation found = {.seen = rate >= LEAST_LEARNING && old >= young + 0.05};
    text_format(found.evidence, sizeof found.evidence,
                "the rate of learning has risen from 0 to %.2f, and in the same water poison is "
                "%.0f%% of what the "
                "old eat, against %.0f%% for the newborn",
                rate, 100 * (1 - old), 100 * (1 - young));
    return found;
}

static const Behaviour learning = {"Learning", .observe = observe};

const Rule poison_rule = {RULE_ROWS(params), .behaviour = &learning, .digest = digest};
