/* Grazing and biting. Mouths contend for a cell or a victim, so they go in index order. */
#include "garden.h"

#define BITE_KEPT 0.75f
/* The diet is the share of prey in about this much energy lately eaten. */
#define DIET_MEMORY 4.0f
enum { LOOK_AHEAD = 24 };

/* `prey` is 1 for a bite and 0 for a mouthful of water. */
static inline void eat(Creatures *all, uint32_t index, float energy, float prey) {
    const float meals = all->meals[index] + energy;
    const float diet = lerp(all->diet[index], prey, energy / max_f(meals, 0.01f));
    all->diet[index] = diet > 1e-6f ? min_f(diet, 1) : 0;
    all->meals[index] = min_f(meals, DIET_MEMORY);
    all->energy[index] = min_f(all->energy[index] + energy, ENERGY_LIMIT);
}

static uint64_t graze_on(World *world, Water *water) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const bool weed = water == &garden->weed;
    const int32_t roots = field_level(world_param(world, P_ROOT_RESERVE));
    const float worth = world_param(world, P_FOOD_ENERGY) / FIELD_ONE;
    const float specialism = world_param(world, P_SPECIALISM);
    uint64_t total = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        /* In a large world, nearly every mouthful is from a cell that no cache holds. */
        __builtin_prefetch(
            &water->nutrient.cells[all->cell[min_u32(index + LOOK_AHEAD, all->count - 1)]]);
        uint16_t *cell = &water->nutrient.cells[all->cell[index]];
        /* A released creature may bring a taste for weed to a world that has none. */
        const float palate = garden->shape.plan.weed ? all->gene[GENE_PALATE][index] : 0;
        const float liking = weed ? palate : 1 - palate;
        const int32_t taken = clamp_i32(*cell - roots, 0, (int32_t)(all->mouthful[index] * liking));
        const float digested = liking * (1 - specialism * all->gene[GENE_JAWS][index]);
        *cell = (uint16_t)(*cell - taken);
        eat(all, index, (float)taken * worth * digested, 0);
        total += (uint64_t)taken;
    }
    return total;
}

uint64_t garden_graze(World *world) {
    Garden *garden = garden_of(world);
    const uint64_t grazed = graze_on(world, &garden->water);
    return grazed + (garden->shape.plan.weed ? graze_on(world, &garden->weed) : 0);
}

/* Jaws also defend, so that a brood of hunters does not eat itself. */
static float bite_strength(const World *world, uint32_t hunter, uint32_t victim) {
    const Creatures *all = &garden_seen(world)->creatures;
    const float *jaws = all->gene[GENE_JAWS];
    const float *size = all->gene[GENE_SIZE];
    const float edge =
        lerp(1, max_f(jaws[hunter] - jaws[victim], 0), world_param(world, P_SPECIALISM));
    const float stopped =
        world_param(world, P_ARMOUR) * (size[victim] - body_traits[GENE_SIZE].low);
    return world_param(world, P_BITE_SIZE) * world_param(world, P_PREDATION_POWER) *
           (0.5f + 0.14f * size[hunter]) * edge * max_f(1 - stopped, 0);
}

void garden_bite(World *world, uint32_t hunter) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t victim = (uint32_t)all->nearest[0][hunter];
    const float taken = min_f(bite_strength(world, hunter, victim), all->energy[victim]);
    if (all->energy[hunter] <= 0 || taken <= 0)
        return;
    all->energy[victim] -= taken;
    if (garden->shape.plan.pain)
        all->pain[victim] = 1;
    all->kills[hunter] += all->energy[victim] <= 0;
    eat(all, hunter, taken * BITE_KEPT, 1);
}
