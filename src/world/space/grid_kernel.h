#pragma once

#include "termarium/world/space/grid.h"

/* Each answers a query, of its own kind, for the points in a range of the grid's rows. */
typedef void GridKernel(void *query, Part rows);
KERNEL_DECLARE(GridKernel, grid_nearest);
KERNEL_DECLARE(GridKernel, grid_crowds);
