#include "grid_kernel.h"

#include <stdlib.h>
#include <string.h>

enum { POINTS_PER_THREAD = 3000 };

/* Cells are four times as wide as tall, so that points next in order lie close together. */
#define CELL_HEIGHT_IN_SPACINGS 2.0f
#define CELL_WIDTH_IN_SPACINGS 0.5f

static void reserve_subset(GridSubset *subset, size_t points) {
    subset->points = memory_resized(subset->points, 0, points, sizeof *subset->points);
    subset->before = memory_resized(subset->before, 0, points, sizeof *subset->before);
}

static void reserve(Grid *grid, uint32_t points, uint32_t cells) {
    if (points >= grid->point_capacity) {
        grid->point_capacity = points + points / 2 + MAX_LANES;
        const size_t padded = grid->point_capacity + (size_t)MAX_LANES;
        grid->x = memory_resized(grid->x, 0, padded, sizeof *grid->x);
        grid->y = memory_resized(grid->y, 0, padded, sizeof *grid->y);
        grid->origin = memory_resized(grid->origin, 0, padded, sizeof *grid->origin);
        grid->cell_of = memory_resized(grid->cell_of, 0, padded, sizeof *grid->cell_of);
        for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
            grid->girth[weapon] = memory_resized(grid->girth[weapon], 0, padded, sizeof(float));
            grid->gape[weapon] = memory_resized(grid->gape[weapon], 0, padded, sizeof(float));
        }
        reserve_subset(&grid->hunters, padded);
        reserve_subset(&grid->threats, padded);
    }
    if (cells + 2 > grid->cell_capacity) {
        grid->cell_capacity = cells + cells / 2 + 2;
        grid->starts = memory_resized(grid->starts, 0, grid->cell_capacity, sizeof *grid->starts);
    }
}

void grid_lay_out(Grid *grid, Point world, uint32_t count) {
    const float spacing = sqrtf(world.x * world.y / (float)max_u32(count, 1));
    grid->world = world;
    grid->columns = max_i32((int32_t)(world.x / (spacing * CELL_WIDTH_IN_SPACINGS)), 1);
    grid->rows = max_i32((int32_t)(world.y / (spacing * CELL_HEIGHT_IN_SPACINGS)), 1);
    grid->cells_per_unit = (Point){(float)grid->columns / world.x, (float)grid->rows / world.y};
    grid->count = count;
}

typedef struct {
    const Grid *grid;
    const float *x, *y;
} Sorting;

static void find_cells(void *context, Part points) {
    const Sorting job = *(const Sorting *)context;
    const Grid grid = *job.grid;
    uint32_t *restrict cell_of = grid.cell_of;
    for (size_t point = points.begin; point < points.end; point++)
        cell_of[point] = grid_cell(&grid, job.x[point], job.y[point]);
}

/* Counts sit one place up, so that placing the points leaves each start where it belongs. */
static inline __attribute__((always_inline)) void fill(Sorting job, Part cells, bool whole) {
    const Grid grid = *job.grid;
    uint32_t *restrict ends = grid.starts + 1;
    const uint32_t span = cells.end - cells.begin;
    memset(ends + cells.begin, 0, span * sizeof *ends);
    uint32_t before = 0;
    for (size_t point = 0; point < grid.count; point++) {
        if (whole || grid.cell_of[point] - cells.begin < span)
            ends[grid.cell_of[point]]++;
        else
            before += grid.cell_of[point] < cells.begin;
    }
    for (size_t cell = cells.begin; cell < cells.end; cell++) {
        const uint32_t count = ends[cell];
        ends[cell] = before;
        before += count;
    }
    for (size_t point = 0; point < grid.count; point++) {
        if (!whole && grid.cell_of[point] - cells.begin >= span)
            continue;
        const uint32_t place = ends[grid.cell_of[point]]++;
        grid.x[place] = job.x[point];
        grid.y[place] = job.y[point];
        grid.origin[place] = (int32_t)point;
    }
}

static void fill_cells(void *context, Part cells) {
    const Sorting *job = context;
    if (cells.end - cells.begin == (uint32_t)(job->grid->columns * job->grid->rows))
        fill(*job, cells, true);
    else
        fill(*job, cells, false);
}

void grid_rebuild(Grid *grid, Point world, const float *x, const float *y, uint32_t count,
                  uint32_t threads) {
    grid_lay_out(grid, world, count);
    const uint32_t cells = (uint32_t)(grid->columns * grid->rows);
    reserve(grid, count, cells);
    Sorting job = {grid, x, y};
    engine_run(threads, count, find_cells, &job);
    engine_run(threads, cells, fill_cells, &job);
}

void grid_build(Grid *grid, Point world, const float *x, const float *y, uint32_t count) {
    grid_rebuild(grid, world, x, y, count, 1);
}

void grid_free(Grid *grid) {
    free(grid->starts);
    free(grid->x);
    free(grid->y);
    free(grid->origin);
    free(grid->cell_of);
    for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
        free(grid->girth[weapon]);
        free(grid->gape[weapon]);
    }
    free(grid->hunters.points);
    free(grid->hunters.before);
    free(grid->threats.points);
    free(grid->threats.before);
    *grid = (Grid){0};
}

static uint32_t enrol(GridSubset subset, uint32_t members, uint32_t point, bool belongs) {
    subset.points[members] = point;
    return subset.before[point + 1] = members + belongs;
}

/* It takes copies, so that no store obliges the compiler to read their pointers again. */
static void list_hunters(const Grid grid, const NearestQuery query) {
    uint32_t hunters = 0;
    uint32_t threats = 0;
    for (uint32_t point = 0; point < grid.count; point++) {
        const int32_t origin = grid.origin[point];
        float gapes = 0;
#pragma GCC unroll 4
        for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
            const float gape = query.gape[weapon][origin];
            grid.girth[weapon][point] = query.girth[weapon][origin];
            grid.gape[weapon][point] = gape;
            gapes += gape;
            if (weapon + 1 == GRID_THREATENING_WEAPONS)
                threats = enrol(grid.threats, threats, point, gapes > 0);
        }
        hunters = enrol(grid.hunters, hunters, point, gapes > 0);
        query.prey[point] = GRID_NOBODY;
    }
}

void grid_find_nearest(NearestQuery *query, Engine engine) {
    if (query->girth[0] != NULL)
        list_hunters(*query->grid, *query);
    engine_run(engine_parts(engine, query->grid->count, POINTS_PER_THREAD),
               (uint32_t)query->grid->rows, KERNEL_FOR(grid_nearest, engine.isa), query);
}

void grid_sum_crowds(CrowdQuery *query, Engine engine) {
    engine_run(engine_parts(engine, query->grid->count, POINTS_PER_THREAD),
               (uint32_t)query->grid->rows, KERNEL_FOR(grid_crowds, engine.isa), query);
}
