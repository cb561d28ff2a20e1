/*
 * Each lane is one seeker. A vector of seekers that are neighbours in the grid's order tests every
 * point in the box that holds all their reaches. Points are always tested in sorted order, so ties
 * fall the same way however many seekers share a box.
 */
#include "grid_kernel.h"

#include "termarium/base/simd.h"

/* Covers the rounding of a coordinate into its cell. */
#define SLACK 0.05f

typedef struct {
    Floats x, y;
    Ints self;
    Floats distance[GRID_MAX_RANKS]; /* squared */
    Ints found[GRID_MAX_RANKS];
} Seekers;

/* Cells of a ring as two ascending runs, the first of them empty unless the seam is crossed. */
typedef struct {
    int32_t begin[2], end[2];
} Runs;

SIMD_INLINE Runs runs_covering(float from, float to, float cells_per_unit, int32_t cells) {
    const int32_t begin = floor_i32(from * cells_per_unit);
    const int32_t end = floor_i32(to * cells_per_unit) + 1;
    if (end - begin >= cells)
        return (Runs){{0, 0}, {0, cells}};
    if (begin < 0)
        return (Runs){{0, begin + cells}, {end, cells}};
    return (Runs){{0, begin}, {max_i32(end - cells, 0), min_i32(end, cells)}};
}

SIMD_INLINE void consider(Seekers *seekers, const Grid *grid, uint32_t point, uint32_t ranks) {
    const Floats dx = floats_ring_distance(seekers->x, floats_all(grid->x[point]), grid->world.x);
    const Floats dy = floats_ring_distance(seekers->y, floats_all(grid->y[point]), grid->world.y);
    Ints who = ints_all(grid->origin[point]);
    Floats distance = dx * dx + dy * dy + floats_where(who == seekers->self, floats_all(INFINITY));
    Ints displaces = {0};
    for (uint32_t rank = 0; rank < ranks; rank++) {
        const Ints held = seekers->found[rank];
        const Floats held_distance = seekers->distance[rank];
        displaces |= distance < held_distance;
        seekers->found[rank] = ints_choose(displaces, who, held);
        seekers->distance[rank] = floats_min(distance, held_distance);
        who = ints_choose(displaces, held, who);
        distance = floats_max(distance, held_distance);
    }
}

SIMD_INLINE void search_box(Seekers *seekers, const Grid *grid, Point low, Point high,
                            uint32_t ranks) {
    const Runs rows = runs_covering(low.y, high.y, grid->cells_per_unit.y, grid->rows);
    const Runs columns = runs_covering(low.x, high.x, grid->cells_per_unit.x, grid->columns);
    for (uint32_t row_run = 0; row_run < 2; row_run++) {
        for (int32_t row = rows.begin[row_run]; row < rows.end[row_run]; row++) {
            const uint32_t *starts = grid->starts + (ptrdiff_t)row * grid->columns;
            for (uint32_t run = columns.end[0] == 0; run < 2; run++) {
                const uint32_t end = starts[columns.end[run]];
                for (uint32_t point = starts[columns.begin[run]]; point < end; point++)
                    consider(seekers, grid, point, ranks);
            }
        }
    }
}

SIMD_INLINE void answer(const NearestQuery *query, uint32_t first, uint32_t count, uint32_t ranks) {
    const Grid *grid = query->grid;
    Seekers seekers = {.x = floats_load(grid->x + first),
                       .y = floats_load(grid->y + first),
                       .self = ints_load(grid->origin + first)};
    float reach[LANES] = {0};
    Point low = grid->world;
    Point high = {0, 0};
    for (uint32_t lane = 0; lane < count; lane++) {
        reach[lane] = query->reach[grid->origin[first + lane]] * query->reach_scale;
        const Point at = {grid->x[first + lane], grid->y[first + lane]};
        const float far = reach[lane] + SLACK;
        low = (Point){min_f(low.x, at.x - far), min_f(low.y, at.y - far)};
        high = (Point){max_f(high.x, at.x + far), max_f(high.y, at.y + far)};
    }
    for (uint32_t rank = 0; rank < ranks; rank++) {
        seekers.distance[rank] = floats_load(reach) * floats_load(reach);
        seekers.found[rank] = ints_all(GRID_NOBODY);
    }
    search_box(&seekers, grid, low, high, ranks);
    for (uint32_t rank = 0; rank < ranks; rank++) {
        int32_t found[LANES];
        ints_store(found, seekers.found[rank]);
        for (uint32_t lane = 0; lane < count; lane++)
            query->nearest[rank][grid->origin[first + lane]] = found[lane];
    }
}

void KERNEL(grid_nearest)(void *context, Part rows) {
    const NearestQuery *query = context;
    const Grid *grid = query->grid;
    for (size_t row = rows.begin; row < rows.end; row++) {
        const uint32_t end = grid->starts[(row + 1) * (size_t)grid->columns];
        for (uint32_t first = grid->starts[row * (size_t)grid->columns]; first < end;
             first += LANES) {
            /* A constant rank keeps the usual search in registers. */
            if (query->ranks == 1)
                answer(query, first, min_u32(end - first, LANES), 1);
            else
                answer(query, first, min_u32(end - first, LANES), query->ranks);
        }
    }
}
