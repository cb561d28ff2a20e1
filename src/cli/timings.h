#pragma once

/* Times each job that a world is put to. */

#include "cli.h"

typedef struct {
    double population;
    double step, draw, encode; /* seconds for one tick, or one frame at 160x48 */
    double frame_bytes, decibels;
    double save, load, save_bytes; /* in memory */
    double picture, dump;
} Timings;

/* Steps it `ticks` times or, for 0, as many as fit in `seconds`. Returns how many. */
uint64_t time_steps(World *world, uint64_t ticks, double seconds, Timings *timings);
bool time_files(World *world, const Theme *theme, Timings *timings, Error *error);
/* Takes over the world. */
void time_frames(World *world, const Launch *launch, double seconds, Timings *timings);
