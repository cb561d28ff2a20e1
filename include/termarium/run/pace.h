#pragma once

#include "termarium/base/ticks.h"

#define SPEED_FLAT_OUT 0.0

/* Turns passing time into ticks owed. Time that was lost is never made up. */
typedef struct {
    double speed; /* a multiple of TICKS_PER_SECOND, or SPEED_FLAT_OUT */
    double haste; /* multiplies it while nobody is looking */
    bool paused;
    double owed, updated;
    double counting_since, rate; /* `rate` is the ticks a second lately achieved */
    uint64_t counted;
} Pace;

Pace pace_start(double speed, double now);
/* Ticks owed at another haste are forgiven. */
void pace_hasten(Pace *pace, double haste, double now);
/* Accounts for the time up to `now`. */
void pace_update(Pace *pace, double now);
bool pace_owes_tick(const Pace *pace);
void pace_count_tick(Pace *pace);
/* Whether ticks are piling up just now. */
bool pace_behind(const Pace *pace);
/* Whether the machine has lately failed to reach the speed asked. */
bool pace_lagging(const Pace *pace);
