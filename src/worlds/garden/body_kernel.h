#pragma once

#include "garden.h"

/* What the kernels need for one tick. Each writes only the rows of its own creatures. */
typedef struct {
    Creatures *creatures;
    const BrainShape *shape;
    const Field *nutrient, *scent;
    Point world;
    float sight, metabolism, movement_cost, predation, breed_threshold;
} Surroundings;

typedef void BodyKernel(const Surroundings *around, Part blocks);

/* Fills each brain's senses and the gap to the nearest neighbour. Moves nothing. */
KERNEL_DECLARE(BodyKernel, body_sense);
/* Turns each brain's outputs into motion, upkeep and intents. */
KERNEL_DECLARE(BodyKernel, body_move);
