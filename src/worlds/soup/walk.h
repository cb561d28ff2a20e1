#pragma once

/*
 * The points of a grid round a box, for a kernel. Rows and cells come in unwrapped order, so two
 * points are met in the same order whatever the box.
 */

#include "termarium/base/simd.h"
#include "termarium/world/space/grid.h"

/* Covers the rounding of a coordinate into its cell. */
#define WALK_SLACK 0.05f

typedef struct {
    Point low, high;
} Box;

/* Consecutive points of one row, and how far their lap of the torus is from ours. */
typedef struct {
    uint32_t begin, end;
    Point shift;
} Run;

/* The columns that lie in one lap. */
typedef struct {
    int32_t begin, end;
    float shift;
} Lap;

/* Ranges are under half a world, so no walk goes more than one lap out. */
enum { MOST_LAPS = 3 };

typedef struct {
    const Grid *grid;
    const uint32_t *starts;
    int32_t row, last_row;
    uint32_t lap, lap_count;
    Lap *laps;
} Walk;

SIMD_INLINE Walk walk_start(const Grid *grid, const uint32_t *starts, Box box, float range,
                            Lap laps[MOST_LAPS]) {
    range += WALK_SLACK;
    const Point per_unit = grid->cells_per_unit;
    const int32_t columns = grid->columns;
    const int32_t begin = floor_i32((box.low.x - range) * per_unit.x);
    const int32_t end = (int32_t)((box.high.x + range) * per_unit.x) + 1;
    uint32_t count = 0;
    if (begin < 0)
        laps[count++] = (Lap){begin + columns, columns, -grid->world.x};
    laps[count++] = (Lap){max_i32(begin, 0), min_i32(end, columns), 0};
    if (end > columns)
        laps[count++] = (Lap){0, end - columns, grid->world.x};
    return (Walk){grid,
                  starts,
                  .row = floor_i32((box.low.y - range) * per_unit.y),
                  .last_row = (int32_t)((box.high.y + range) * per_unit.y),
                  .lap_count = count,
                  .laps = laps};
}

SIMD_INLINE bool walk_next(Walk *walk, Run *run) {
    if (walk->row > walk->last_row)
        return false;
    const Grid *grid = walk->grid;
    const Lap *lap = &walk->laps[walk->lap];
    int32_t row = walk->row;
    run->shift = (Point){lap->shift, 0};
    if ((uint32_t)row >= (uint32_t)grid->rows) {
        run->shift.y = row < 0 ? -grid->world.y : grid->world.y;
        row += row < 0 ? grid->rows : -grid->rows;
    }
    const uint32_t *starts = walk->starts + (ptrdiff_t)row * grid->columns;
    run->begin = starts[lap->begin];
    run->end = starts[lap->end];
    if (++walk->lap == walk->lap_count) {
        walk->lap = 0;
        walk->row++;
    }
    return true;
}

/* Replaces an empty run by the next that is not, if there is one. */
SIMD_INLINE bool walk_refill(Walk *walk, Run *run) {
    while (run->begin == run->end) {
        if (!walk_next(walk, run))
            return false;
    }
    return true;
}
