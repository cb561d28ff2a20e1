/*
 * One tick. Creatures sense the old state and move in parallel, recording intents; whatever two of
 * them could contend for (food, a victim, room under the cap) is then settled in index order.
 */
#include "step.h"

#include "flow.h"
#include "grazing.h"
#include "life.h"
#include "worlds/garden/creature/sensing.h"

enum { RESEED_BELOW = 10 };

void garden_find_neighbours(World *world) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    grid_build(&garden->grid, world_span(world), all->x, all->y, all->count);
    NearestQuery query = {.grid = &garden->grid,
                          .reach = all->antenna,
                          .reach_scale = world_param(world, P_SIGHT_RANGE) * NOTICE_IN_REACHES,
                          .ranks = 1,
                          .nearest = {all->nearest[0], all->nearest[1], all->nearest[2]}};
    FOR_RULES(world, seek) {
        (*rule)->seek(world, &query);
    }
    grid_find_nearest(&query, world->engine);
    FOR_RULES(world, survey) {
        (*rule)->survey(world);
    }
}

static void sense_part(void *context, Part blocks) {
    const Surroundings *around = context;
    garden_of(around->world)->fauna->sense[around->isa](around, blocks);
    if (!around->keeps_poses)
        return;
    FOR_VECTORS(first, blocks) {
        Pose pose;
        recall_pose(around, first, &pose);
        FOR_RULES(around->world, sense) {
            (*rule)->sense(around, &pose);
        }
    }
}

static void think(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    ShortlistKernel *sparse = KERNEL_FOR(shortlist_think, around->isa);
    ThinkKernel *dense = KERNEL_FOR(brain_think, around->isa);
    if (around->shape->grows)
        sparse(around->shape, all->shortlists, all->weights, all->signals, blocks);
    else
        dense(around->shape, all->weights, all->signals, blocks);
}

static void strain(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    for (uint32_t index = blocks.begin * MAX_LANES; index < blocks.end * MAX_LANES; index++)
        all->top_speed_factor[index] = all->resting_factor[index] = all->upkeep_factor[index] = 1;
    FOR_RULES(around->world, strain) {
        (*rule)->strain(around, blocks);
    }
}

static void act_part(void *context, Part blocks) {
    const Surroundings *around = context;
    if (around->deciding)
        think(around, blocks);
    if (around->has_factors)
        strain(around, blocks);
    KERNEL_FOR(creatures_swim, around->isa)(around, blocks);
    if (around->deciding)
        garden_of(around->world)->fauna->spend[around->isa](around, blocks);
}

static void sense_and_act(World *world, Point antenna_shift) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    Surroundings around = surroundings_of(world);
    around.antenna_shift = antenna_shift;
    around.idle_effort = garden->fauna->idle_effort;
    around.deciding = garden_decides(world);
    FOR_RULES(world, sense) {
        around.keeps_poses = true;
    }
    FOR_RULES(world, strain) {
        around.has_factors = true;
    }
    const uint32_t parts = engine_parts(world->engine, all->count, CREATURES_PER_THREAD);
    /* Two rounds, since sensing reads where the others are. */
    if (around.deciding) {
        garden_find_neighbours(world);
        engine_run(parts, creatures_blocks(all), sense_part, &around);
        shuffle_senses(garden->shuffle, &garden->shape, all);
        silences_impose(&garden->silences, &garden->shape, all);
    }
    engine_run(parts, creatures_blocks(all), act_part, &around);
    if (around.deciding)
        silences_lift(&garden->silences, &garden->shape, all);
}

void garden_forage(World *world, Point antenna_shift) {
    Rng rng = world_rng(world, PURPOSE_WATER, 0);
    if (flow_is_due(world))
        flow_all(world, &rng);
    sense_and_act(world, antenna_shift);
    FOR_RULES(world, swum) {
        (*rule)->swum(world);
    }
    if (!garden_decides(world))
        return;
    garden_graze(world);
    FOR_RULES(world, mark_water) {
        (*rule)->mark_water(world);
    }
}

static bool would_breed(const Creatures *all, uint32_t index, float threshold) {
    return ((all->intents[index] & INTENT_BREED) != 0) & (all->energy[index] > threshold);
}

void garden_settle_intents(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float threshold = world_param(world, P_BREED_THRESHOLD);
    const uint32_t adults = all->count;
    bool room = garden_has_room(world);
    for (uint32_t index = 0; index < adults; index++) {
        if (all->intents[index] & INTENT_BITE)
            garden->fauna->attack(world, index);
        if (!room) {
            garden->cap_refusals += would_breed(all, index, threshold);
        } else if (would_breed(all, index, threshold)) {
            garden_breed(world, index);
            room = garden_has_room(world);
        }
    }
}

static void struggle(World *world) {
    garden_settle_intents(world);
    garden_clear_the_dead(world);
}

void garden_live_and_die(World *world) {
    void (*turn_over)(World *) = struggle;
    FOR_RULES(world, turn_over) {
        turn_over = (*rule)->turn_over;
    }
    turn_over(world);
    FOR_RULES(world, after_deaths) {
        (*rule)->after_deaths(world);
    }
}

void garden_step(World *world) {
    if (world->tick % CLIMATE_INTERVAL == 0)
        garden_of(world)->climate = climate_now(world);
    garden_forage(world, (Point){0, 0});
    if (!garden_decides(world))
        return;
    garden_live_and_die(world);
    if (garden_switch(world, P_RESEED) && garden_of(world)->creatures.count < RESEED_BELOW)
        garden_reseed(world);
}
