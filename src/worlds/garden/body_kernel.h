#pragma once

#include "garden.h"

/* What the kernels need for one tick. Each writes only the rows of its own creatures. */
typedef struct {
    Creatures *creatures;
    const BrainShape *shape;
    const Field *nutrient, *weed, *scent, *carrion, *terrain, *alarm;
    int32_t stride; /* ticks from one decision to the next */
    Point world;
    Point antenna_shift; /* makes antennae read another place, for the assay */
    float sight, metabolism, movement_cost, predation, breed_threshold;
    float antenna_cost; /* a tick, for each unit of reach */
    float lunge;        /* in body radii, for full jaws */
    float mouthful;     /* in field levels */
    bool wide_mouths, pays_for_longevity;
} Surroundings;

typedef void BodyKernel(const Surroundings *around, Part blocks);

/* Fills each brain's senses and the gap to the nearest neighbour. Moves nothing. */
KERNEL_DECLARE(BodyKernel, body_sense);
/* A tick between decisions: everyone swims on as it last chose to. */
KERNEL_DECLARE(BodyKernel, body_coast);
/* Turns each brain's outputs into motion, upkeep, a mouthful and intents. */
KERNEL_DECLARE(BodyKernel, body_move);
