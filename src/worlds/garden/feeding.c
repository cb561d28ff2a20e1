/* Grazing, biting and swallowing. Mouths contend for a cell or a victim, so they go in index order.
 */
#include "garden.h"

#define BITE_KEPT 0.75f
#define SWALLOW_KEPT 0.9f
/* The diet is the share of prey in about this much energy lately eaten. */
#define DIET_MEMORY 4.0f
/* The radius over the least that a toughness of 1 asks for. */
#define TOUGH_SIZE 4.5f
/* For each unit of the victim's mass. */
#define ALARM_OF_A_KILL 0.07f
/* Ticks of rest after a miss, and after a meal as heavy as the hunter. */
enum { MISS_REST = 32, DIGESTION = 300, LOOK_AHEAD = 24 };

/* `prey` is 1 for a bite and 0 for a mouthful of water. */
static inline void eat(Creatures *all, uint32_t index, float energy, float prey) {
    const float meals = all->meals[index] + energy;
    const float diet = lerp(all->diet[index], prey, energy / max_f(meals, 0.01f));
    all->diet[index] = diet > 1e-6f ? min_f(diet, 1) : 0;
    all->meals[index] = min_f(meals, DIET_MEMORY);
    all->energy[index] = min_f(all->energy[index] + energy, ENERGY_LIMIT);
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

static uint64_t graze_on(World *world, Water *water) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const bool weed = water == &garden->weed;
    const bool parts = garden->shape.plan.bodies;
    const int32_t roots = field_level(world_param(world, P_ROOT_RESERVE));
    const float plenty = parts ? 1 : garden->climate.in[HABITAT_PLAIN].plenty;
    const float worth = world_param(world, P_FOOD_ENERGY) / FIELD_ONE * plenty;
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
        const Pasture pasture =
            parts ? pasture_for_parts(garden, index, roots)
                  : (Pasture){roots, 1 - specialism * all->gene[GENE_JAWS][index]};
        const int32_t taken =
            clamp_i32(*cell - pasture.roots, 0, (int32_t)(all->mouthful[index] * liking));
        *cell = (uint16_t)(*cell - taken);
        eat(all, index, (float)taken * worth * (liking * pasture.digested), 0);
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
    if (all->energy[victim] <= 0) {
        all->kills[hunter]++;
        deaths_note_kill(world, victim, hunter);
    }
    eat(all, hunter, taken * BITE_KEPT, 1);
}

/* Before the water's alarm is allowed for; it may well be over 1. */
static float catch_chance(const World *world, uint32_t hunter, uint32_t victim) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    const float rush = creature_speed(all, hunter);
    const float outrun = rush / (rush + creature_speed(all, victim) + 0.3f);
    /* A tight fit is hard to swallow, and a speck slips between the teeth. */
    const float fit = all->girth[victim] / all->gape[hunter];
    const float grip = all->gene[GENE_JAWS][hunter] * (1 - fit) * min_f(4 * fit, 1);
    const float bloom =
        min_f((float)garden->water.nutrient.cells[all->cell[victim]] / (0.3f * FIELD_ONE), 1);
    return 28.5f * world_param(world, P_PREDATION_POWER) * outrun * grip *
           (1 - 0.6f * all->gene[GENE_SHELL][victim]) * (1 - 0.2f * bloom);
}

void garden_strike(World *world, uint32_t hunter) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const uint32_t victim = (uint32_t)all->prey[hunter];
    if (all->energy[hunter] <= 0 || all->energy[victim] <= 0)
        return;
    /* Each kill makes the water round it warier, so hunters limit each other before their prey. */
    uint16_t *alarm =
        &garden->alarm.cells[garden_cell_of(world, &garden->alarm, creature_place(all, victim))];
    const float calm = 1 - (float)*alarm / FIELD_ONE;
    Rng rng = world_rng(world, PURPOSE_STRIKE, all->id[hunter]);
    if (!rng_chance(&rng, calm * calm * calm * catch_chance(world, hunter, victim))) {
        all->digesting[hunter] = MISS_REST;
        if (garden->shape.plan.pain)
            all->pain[victim] = 1;
        return;
    }
    const float share = all->mass[victim] / all->mass[hunter];
    eat(all, hunter, (all->energy[victim] + FLESH_OF_PARTS) * share * SWALLOW_KEPT, 1);
    field_add(alarm, field_level(ALARM_OF_A_KILL * all->mass[victim]));
    all->digesting[hunter] = (int32_t)(DIGESTION * share);
    all->kills[hunter]++;
    all->energy[victim] = 0;
    deaths_note_kill(world, victim, hunter);
}
