#pragma once

#include "termarium/world/space/grid.h"

/* Answers a NearestQuery for the points in a range of the grid's rows. */
typedef void NearestKernel(void *query, Part rows);
KERNEL_DECLARE(NearestKernel, grid_nearest);
