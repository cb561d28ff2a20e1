/*
 * No selection: a Moran process. Numbers hold steady, and what a creature is or does has no bearing
 * on whether it breeds or dies, so genes can only drift.
 */
#include "lot.h"

#include "worlds/garden/rules/life.h"

/* Nobody falls below this, or is born with more. */
#define RATION 0.8f

static const Param params[] = {
    {"selection", "Extensions", PARAM_ON_OFF(true),
     .help = "Off, numbers hold steady and who breeds or dies goes by lot, so genes only drift",
     .added = {VERSION_0_3_0, true}},
};

void lot_draw(World *world, uint64_t births, uint64_t deaths, Rng *rng) {
    const Creatures *all = &garden_of(world)->creatures;
    for (; births > 0 && all->count > 0; births--) {
        const uint32_t parent = rng_below(rng, all->count);
        const uint32_t mate = garden_switch(world, P_SEX) ? rng_below(rng, all->count) : parent;
        Rng pose = world_rng(world, PURPOSE_BIRTH, garden_of(world)->last_id);
        const uint32_t child = garden_bear(world, parent, mate, RATION, &pose, rng);
        all->energy[child] = RATION;
    }
    for (; deaths > 0 && all->count > 0; deaths--)
        garden_bury(world, rng_below(rng, all->count), DEATH_BY_LOT);
}

static void turn_over(World *world) {
    const Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    for (uint32_t index = 0; index < all->count; index++)
        all->energy[index] = max_f(all->energy[index], RATION);
    const float life = world_param(world, P_LIFESPAN) * garden->fauna->mean_life;
    Rng rng = world_rng(world, PURPOSE_LOT, 0);
    const uint32_t due = rng_round(&rng, (float)(all->count * garden_stride(world)) / life);
    /* A death follows each birth at once, so the cap need not be asked. */
    for (uint32_t turn = 0; turn < due; turn++)
        lot_draw(world, 1, 1, &rng);
}

const Rule lot_rule = {RULE_ROWS(params), .while_off = true, .turn_over = turn_over};
