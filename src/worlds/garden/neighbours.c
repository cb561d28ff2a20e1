/* Who is near whom, as the world stands before anyone senses it. */
#include "garden.h"

#define CROWD_REACH 40.0f
#define LANTERN_REACH 100.0f

static void sum_crowds(World *world, float reach, const float *presence, CrowdSums sums) {
    const Garden *garden = garden_seen(world);
    const Creatures *all = &garden->creatures;
    grid_sum_crowds(&(CrowdQuery){&garden->grid, reach, presence, all->vx, all->vy, sums},
                    world->engine);
}

static void count_crowds(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++)
        all->grazes[index] = creature_is_predator(all, index) ? 0.0f : 1.0f;
    sum_crowds(world, CROWD_REACH, all->grazes, all->crowd);
}

static void recognise_kin(const Creatures *all) {
    for (uint32_t index = 0; index < all->count; index++) {
        const int32_t prey = all->prey[index];
        const uint64_t parent = prey != GRID_NOBODY ? all->parent[0][prey] : NOBODY;
        const bool kin =
            parent != NOBODY && (parent == all->id[index] || parent == all->parent[0][index]);
        all->prey_is_kin[index] = kin ? 1.0f : 0.0f;
    }
}

void garden_find_neighbours(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    grid_build(&garden->grid, world_span(world), all->x, all->y, all->count);
    NearestQuery query = {.grid = &garden->grid,
                          .reach = all->antenna,
                          .reach_scale = world_param(world, P_SIGHT_RANGE) * NOTICE_IN_REACHES,
                          .ranks = garden->shape.plan.neighbours,
                          .nearest = {all->nearest[0], all->nearest[1], all->nearest[2]},
                          .girth = garden->shape.plan.bodies ? all->girth : NULL,
                          .gape = all->gape,
                          .lookout = all->lookout,
                          .threat = all->threat,
                          .prey = all->prey};
    grid_find_nearest(&query, world->engine);
    if (garden->shape.plan.crowds || garden_switch(world, P_CONFUSION))
        count_crowds(world);
    if (garden->shape.plan.lanterns)
        sum_crowds(world, LANTERN_REACH, all->lit, all->lights);
    if (garden->shape.plan.prey_kin)
        recognise_kin(all);
}
