#include "weed.h"

#include "worlds/garden/creature/eating.h"
#include "worlds/garden/creature/sensing.h"
#include "worlds/garden/rules/flow.h"
#include "worlds/garden/rules/grazing.h"

static const Param params[] = {
    {"second_nutrient", "Extensions", PARAM_ON_OFF(false),
     .help = "Weed grows too, and a gene shares digestion between the two", .needs_new_world = true,
     .listed_while_on = true},
    {"weed_feed", "Extensions", PARAM_RANGE(0.01, 0.09, 0.001, 0.07),
     .needs = {WITH(P_SECOND_NUTRIENT)}, .help = "Gray-Scott's f for the second nutrient"},
    {"weed_decay", "Extensions", PARAM_RANGE(0.045, 0.07, 0.0005, 0.061),
     .needs = {WITH(P_SECOND_NUTRIENT)}, .help = "Gray-Scott's k for the second nutrient"},
};

static const SenseRow senses[] = {
    {"weed_left", RANGE_POSITIVE, "weed_left", READS_LEFT, "weed", "weed close", NULL, "near weed",
     .full = 1, .nearing = "foraging"},
    {"weed_ahead", RANGE_POSITIVE, "weed_left", .reads = READS_AMOUNT},
    {"weed_right", RANGE_POSITIVE, "weed_left", .reads = READS_RIGHT},
};

static const Column columns[] = {RULE_COLUMN(RULE_WEED, FOOD_BLOOM, "bloom_aversion", 0, 1),
                                 RULE_COLUMN(RULE_WEED, FOOD_WEED, "weed_aversion", 0, 1)};

static void shape_brain(const World *world, BrainShape *shape) {
    (void)world;
    brain_shape_add_senses(shape, senses, COUNT_OF(senses));
}

static void found(World *world, Rng *rng) {
    garden_of(world)->weed = flow_found(world, rng);
}

static void visit(World *world, Archive *archive) {
    archive->section = "weed";
    water_visit(&garden_of(world)->weed, garden_cells_along(world->size.width),
                garden_cells_along(world->size.height), archive);
}

static void flow(World *world, Rng *rng) {
    flow_water(world, &garden_of(world)->weed, P_WEED_FEED, P_WEED_DECAY, rng);
}

static void sense(const Surroundings *around, const Pose *pose) {
    const Field *fields[FOOD_COUNT] = {around->nutrient, &garden_of(around->world)->weed.nutrient};
    const Sense firsts[FOOD_COUNT] = {SENSE_FOOD_LEFT, first_sense_of(around, RULE_WEED)};
    for (Food food = 0; food < FOOD_COUNT; food++) {
        const Floats appetite = 1.0f - floats_load(aversions_to(around->world, food) + pose->first);
        Floats levels[ANTENNAE];
        for (uint32_t tip = 0; tip < ANTENNAE; tip++)
            levels[tip] =
                level_at(fields[food], pose->cells[tip], FOOD_GAIN, SIGNAL_LIMIT) * appetite;
        store_senses(around, pose, firsts[food], levels, ANTENNAE);
    }
}

static bool does_good(World *world, uint32_t index, Food food, float energy) {
    FOR_RULES(world, digest) {
        if (!(*rule)->digest(world, index, food, energy))
            return false;
    }
    return true;
}

static void graze(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (Food food = 0; food < FOOD_COUNT; food++) {
        const Meal meal = meal_prepare(
            world, food, &(food == FOOD_WEED ? &garden->weed : &garden->water)->nutrient);
        const float *aversions = aversions_to(world, food);
        for (uint32_t index = 0; index < all->count; index++) {
            const float palate = all->gene[GENE_PALATE][index];
            const float liking = food == FOOD_WEED ? palate : 1 - palate;
            all->ration[index] =
                (int32_t)(all->mouthful[index] * (liking * (1 - aversions[index])));
            all->benefit[index] *= liking;
        }
        meal_take(&meal);
        for (uint32_t index = 0; index < all->count; index++) {
            const float energy = all->taken[food][index] * meal.worth * all->benefit[index];
            if (does_good(world, index, food, energy))
                creature_eat(all, index, energy, 0);
        }
    }
}

/* Any aversion is then left from a time when the diet had to be balanced. */
static void forget(World *world) {
    for (Food food = 0; !garden_switch(world, P_BALANCED_DIET) && !garden_switch(world, P_POISON) &&
                        food < FOOD_COUNT;
         food++)
        memset(aversions_to(world, food), 0, garden_of(world)->creatures.count * sizeof(float));
}

const Rule weed_rule = {RULE_ROWS(params),
                        .columns = RULE_ROWS(columns),
                        .shape_brain = shape_brain,
                        .found = found,
                        .visit = visit,
                        .flow = flow,
                        .sense = sense,
                        .graze = graze,
                        .after_deaths = forget};
