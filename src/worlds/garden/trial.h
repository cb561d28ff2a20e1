#pragma once

#include "garden.h"

/* A copy of a garden's water, with nobody in it yet, for experiments that must not touch it. */
typedef struct {
    World world;
    Garden garden;
} Trial;

/* Nobody breeds or starves at this. */
#define STEADY_ENERGY 1.3f

Trial *trial_open(const World *world, Rng *rng);
void trial_close(Trial *trial);
/* Gives everyone STEADY_ENERGY. */
void trial_steady(Trial *trial);
/* Adds a copy of one of the garden's creatures, where it is. Returns its index. */
uint32_t trial_add(Trial *trial, const World *world, uint32_t original);
/* One tick at STEADY_ENERGY, with no hunting, births or deaths. Returns the nutrient grazed. */
uint64_t trial_forage(Trial *trial, Point antenna_shift);
