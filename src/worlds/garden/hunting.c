/* Biting and swallowing. Hunters contend for a victim, so they go in index order. */
#include "eating.h"
#include "garden.h"

#define BITE_KEPT 0.75f
#define SWALLOW_KEPT 0.9f
/* The share of its chance that a strike keeps in the densest crowd. */
#define LEAST_FOCUS 0.05f
/* Ticks of rest after a miss, and after a meal as heavy as the hunter. */
enum { MISS_REST = 32, DIGESTION = 300 };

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
    creature_eat(all, hunter, taken * BITE_KEPT, 1);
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

/* It is hard to keep an eye on one of many. */
static float focus_on(const World *world, uint32_t victim) {
    if (!garden_switch(world, P_CONFUSION))
        return 1;
    const float crowd = garden_seen(world)->creatures.crowd.weight[victim];
    return lerp(LEAST_FOCUS, 1, 1 / (1 + world_param(world, P_CONFUSION) * crowd * crowd));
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
    const float chance = calm * calm * calm * catch_chance(world, hunter, victim);
    if (!rng_chance(&rng, chance * focus_on(world, victim))) {
        all->digesting[hunter] = MISS_REST;
        if (garden->shape.plan.pain)
            all->pain[victim] = 1;
        return;
    }
    const float stature = garden_stature(world, victim);
    const float share = all->mass[victim] / all->mass[hunter] * stature * stature;
    creature_eat(all, hunter, (all->energy[victim] + FLESH_OF_PARTS) * share * SWALLOW_KEPT, 1);
    field_add(alarm, field_level(world_param(world, P_KILL_ALARM) * all->mass[victim]));
    all->digesting[hunter] = (int32_t)(DIGESTION * share);
    all->kills[hunter]++;
    all->energy[victim] = 0;
    deaths_note_kill(world, victim, hunter);
}
