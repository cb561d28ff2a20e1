#include "grid_kernel.h"

#include <stdlib.h>
#include <string.h>

enum { POINTS_PER_THREAD = 3000 };

/* Cells are four times as wide as tall, so that points next in order lie close together. */
#define CELL_HEIGHT_IN_SPACINGS 2.0f
#define CELL_WIDTH_IN_SPACINGS 0.5f

static void reserve(Grid *grid, uint32_t points, uint32_t cells) {
    if (points >= grid->point_capacity) {
        grid->point_capacity = points + points / 2 + MAX_LANES;
        const size_t padded = grid->point_capacity + (size_t)MAX_LANES;
        grid->x = memory_resized(grid->x, 0, padded, sizeof *grid->x);
        grid->y = memory_resized(grid->y, 0, padded, sizeof *grid->y);
        grid->origin = memory_resized(grid->origin, 0, padded, sizeof *grid->origin);
        grid->cell_of = memory_resized(grid->cell_of, 0, padded, sizeof *grid->cell_of);
        grid->girth = memory_resized(grid->girth, 0, padded, sizeof *grid->girth);
        grid->gape = memory_resized(grid->gape, 0, padded, sizeof *grid->gape);
        grid->hunters = memory_resized(grid->hunters, 0, padded, sizeof *grid->hunters);
        grid->hunters_before =
            memory_resized(grid->hunters_before, 0, padded, sizeof *grid->hunters_before);
    }
    if (cells + 2 > grid->cell_capacity) {
        grid->cell_capacity = cells + cells / 2 + 2;
        grid->starts = memory_resized(grid->starts, 0, grid->cell_capacity, sizeof *grid->starts);
    }
}

void grid_build(Grid *grid, Point world, const float *x, const float *y, uint32_t count) {
    const float spacing = sqrtf(world.x * world.y / (float)max_u32(count, 1));
    const int32_t columns = max_i32((int32_t)(world.x / (spacing * CELL_WIDTH_IN_SPACINGS)), 1);
    const int32_t rows = max_i32((int32_t)(world.y / (spacing * CELL_HEIGHT_IN_SPACINGS)), 1);
    const Point per_unit = {(float)columns / world.x, (float)rows / world.y};
    const uint32_t cells = (uint32_t)(columns * rows);
    reserve(grid, count, cells);
    grid->world = world;
    grid->columns = columns;
    grid->rows = rows;
    grid->cells_per_unit = per_unit;
    grid->count = count;

    uint32_t *restrict cell_of = grid->cell_of;
    for (uint32_t point = 0; point < count; point++) {
        const int32_t column = min_i32((int32_t)(x[point] * per_unit.x), columns - 1);
        const int32_t row = min_i32((int32_t)(y[point] * per_unit.y), rows - 1);
        cell_of[point] = (uint32_t)(row * columns + column);
    }
    /* Counts sit two places up, so that placing the points leaves each start where it belongs. */
    uint32_t *restrict starts = grid->starts;
    memset(starts, 0, (cells + 2) * sizeof *starts);
    for (uint32_t point = 0; point < count; point++)
        starts[cell_of[point] + 2]++;
    for (uint32_t cell = 2; cell <= cells; cell++)
        starts[cell] += starts[cell - 1];
    for (uint32_t point = 0; point < count; point++) {
        const uint32_t place = starts[cell_of[point] + 1]++;
        grid->x[place] = x[point];
        grid->y[place] = y[point];
        grid->origin[place] = (int32_t)point;
    }
}

void grid_free(Grid *grid) {
    free(grid->starts);
    free(grid->x);
    free(grid->y);
    free(grid->origin);
    free(grid->cell_of);
    free(grid->girth);
    free(grid->gape);
    free(grid->hunters);
    free(grid->hunters_before);
    *grid = (Grid){0};
}

static void list_hunters(Grid *grid, const float *girth, const float *gape) {
    const uint32_t count = grid->count;
    float slimmest = INFINITY;
    for (uint32_t point = 0; point < count; point++) {
        grid->girth[point] = girth[grid->origin[point]];
        grid->gape[point] = gape[grid->origin[point]];
        slimmest = min_f(slimmest, girth[point]);
    }
    uint32_t hunters = 0;
    for (uint32_t point = 0; point < count; point++) {
        grid->hunters[hunters] = point;
        hunters += grid->gape[point] > slimmest;
        grid->hunters_before[point + 1] = hunters;
    }
}

void grid_find_nearest(NearestQuery *query, Engine engine) {
    if (query->girth != NULL)
        list_hunters(query->grid, query->girth, query->gape);
    engine_run(engine_parts(engine, query->grid->count, POINTS_PER_THREAD),
               (uint32_t)query->grid->rows, KERNEL_FOR(grid_nearest, engine.isa), query);
}

void grid_sum_crowds(CrowdQuery *query, Engine engine) {
    engine_run(engine_parts(engine, query->grid->count, POINTS_PER_THREAD),
               (uint32_t)query->grid->rows, KERNEL_FOR(grid_crowds, engine.isa), query);
}
