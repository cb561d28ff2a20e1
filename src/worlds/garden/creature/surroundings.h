#pragma once

#include "worlds/garden/state.h"

/* What the kernels need for one tick. Each writes only the rows of its own creatures. */
typedef struct {
    const World *world;
    Creatures *creatures;
    const BrainShape *shape;
    const Field *nutrient, *terrain;
    Isa isa;
    Point span;
    Point antenna_shift; /* makes antennae read another place, for the assay */
    float sight;
    float idle_effort; /* of a creature whose `move` is 0 */
    bool deciding;     /* or else everyone swims on as it last chose to */
    bool keeps_poses;  /* optional rules will sense too */
    bool has_factors;  /* optional rules have filled those columns */
} Surroundings;

static inline Surroundings surroundings_of(World *world) {
    Garden *garden = garden_of(world);
    return (Surroundings){.world = world,
                          .creatures = &garden->creatures,
                          .shape = &garden->shape,
                          .nutrient = &garden->water.nutrient,
                          .terrain = &garden->terrain,
                          .isa = world->engine.isa,
                          .span = world_span(world),
                          .sight = world_param(world, P_SIGHT_RANGE)};
}

typedef void CreatureKernel(const Surroundings *around, Part blocks);

/* Turns each brain's outputs into motion. */
KERNEL_DECLARE(CreatureKernel, creatures_swim);
