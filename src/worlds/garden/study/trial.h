#pragma once

#include "worlds/garden/rules/experiment.h"

/* A copy of a garden's water, with nobody in it yet, for experiments that must not touch it. */
typedef struct {
    World world;
    Garden garden;
} Trial;

/* Nobody breeds or starves at this. */
#define STEADY_ENERGY 1.3f

Trial *trial_open(const World *world, Rng *rng);
/* The same, with everyone in it, and at the same tick. */
Trial *trial_of_everyone(const World *world, Rng *rng);
void trial_close(Trial *trial);
/* Adds a copy of one of the garden's creatures, where it is. Returns its index. */
uint32_t trial_add(Trial *trial, const World *world, uint32_t original);
/* Goes on from the tick that it is at. `findings` are handed to the experiment's `note`. */
void trial_run(Trial *trial, const Experiment *experiment, void *findings);

Experimenter trial_of_garden;
