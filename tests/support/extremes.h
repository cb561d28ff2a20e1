#pragma once

#include "termarium/world/world.h"

/*
 * Runs a world with each parameter in turn at each end of its range. Ends that would need more than
 * `most_bytes` are left out, and the count of them returned.
 */
uint32_t check_extremes(const WorldKind *kind, uint32_t ticks, double most_bytes);
/* Draws it and checks that its figures are numbers and that its save reads back. */
void check_sound(World *world, const char *what);
