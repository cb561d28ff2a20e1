#pragma once

#include "soup.h"

#define FLOCK_RANGE 60.0f

/* Indexed like the organisms, less `base`. */
typedef struct {
    float *ax, *ay, *kin;
    int32_t *prey, *pellet, *diners;
    uint32_t base;
} Steering;

typedef struct {
    const Soup *soup;
    float drive[DRIVE_COUNT];
    float eat_ratio;
    int32_t species;
    bool chain; /* species eat each other in a ring */
    Steering out;
} Steer;

/*
 * Works out the pull on some organisms, which need not fill their row, and what they could eat.
 * Those that could eat anything are listed in their part of `diners`, and their count is returned.
 */
typedef uint32_t SteerKernel(const Steer *steer, Part organisms);
KERNEL_DECLARE(SteerKernel, soup_steer);

typedef struct {
    Organisms *all;
    Point world;
    float swim_speed, max_size, metabolism, gene_cost, crowding; /* costs are for one tick */
    float breed_size;
    int32_t lifespan;
} Swim;

/* Moves whole blocks of MAX_LANES organisms, ages them, takes their upkeep and sets `due`. */
typedef void SwimKernel(const Swim *swim, Part blocks);
KERNEL_DECLARE(SwimKernel, soup_swim);
