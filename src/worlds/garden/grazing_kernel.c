/* The parts of grazing in which nobody contends. */
#include "grazing_kernel.h"

#include "body_lanes.h"
#include "eating.h"

/* The radius over the least that a toughness of 1 asks for. */
#define TOUGH_SIZE 4.5f

/* What a cell leaves a mouth unable to reach, and the share of the rest that does it good. */
typedef struct {
    Ints roots;
    Floats digested;
} Pasture;

/* A body that is too soft or too small for its habitat grazes less deeply, and gains less. */
SIMD_INLINE Pasture pasture_for_parts(const Meal *meal, uint32_t first) {
    const Creatures *all = &meal->garden->creatures;
    const Ints habitats = habitats_at(&meal->garden->terrain, ints_load(all->cell + first));
    Floats plenty = {0};
    Floats sting = {0};
    Floats toughness = {0};
    Floats roots = {0};
#pragma GCC unroll 8
    for (int32_t habitat = 0; habitat < HABITAT_COUNT; habitat++) {
        const Weather *weather = &meal->garden->climate.in[habitat];
        plenty = floats_choose(habitats == habitat, floats_all(weather->plenty), plenty);
        sting = floats_choose(habitats == habitat, floats_all(weather->sting), sting);
        toughness = floats_choose(habitats == habitat, floats_all(weather->toughness), toughness);
        roots = floats_choose(habitats == habitat, floats_all(weather->roots), roots);
    }
    const Floats bulk = (gene(all, GENE_SIZE, first) - LEAST_SIZE) * (1 / TOUGH_SIZE);
    const Floats handicap = floats_max(sting - gene(all, GENE_SHELL, first), floats_all(0)) +
                            floats_max(toughness - bulk, floats_all(0));
    const Floats mass = floats_max(floats_load(all->mass + first), floats_all(TINY));
    return (Pasture){ints_from((float)meal->roots * roots * (1.0f + 0.15f * handicap)),
                     plenty * (1.0f - 0.7f * gene(all, GENE_JAWS, first)) /
                         ((1.0f + 0.5f * handicap) * mass)};
}

void KERNEL(meal_prepare)(void *context, Part blocks) {
    const Meal *meal = context;
    const Creatures *all = &meal->garden->creatures;
    const BrainPlan plan = meal->garden->shape.plan;
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        Pasture pasture = plan.bodies
                              ? pasture_for_parts(meal, first)
                              : (Pasture){ints_all(meal->roots),
                                          1.0f - meal->specialism * gene(all, GENE_JAWS, first)};
        Floats ration = floats_load(all->mouthful + first);
        /* A released creature may bring a taste for weed to a world that has none. */
        if (plan.weed) {
            const Floats palate = gene(all, GENE_PALATE, first);
            const Floats liking = meal->food == FOOD_WEED ? palate : 1.0f - palate;
            ration *= liking * (1.0f - floats_load(all->aversion[meal->food] + first));
            pasture.digested *= liking;
        }
        ints_store(all->roots + first, pasture.roots);
        ints_store(all->ration + first, ints_from(ration));
        floats_store(all->benefit + first, pasture.digested);
    }
}

void KERNEL(meal_digest)(void *context, Part blocks) {
    const Meal *meal = context;
    const Creatures *all = &meal->garden->creatures;
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        const Floats energy = floats_load(all->taken[meal->food] + first) * meal->worth *
                              floats_load(all->benefit + first);
        const Fullness before = {floats_load(all->energy + first), floats_load(all->meals + first),
                                 floats_load(all->diet + first)};
        const Fullness after = after_eating(before, energy, 0);
        floats_store(all->energy + first, after.energy);
        floats_store(all->meals + first, after.meals);
        floats_store(all->diet + first, after.diet);
    }
}
