/*
 * Each lane is one seeker. A vector of seekers that are neighbours in the grid's order tests every
 * point in the box that holds all their reaches. Points are always tested in sorted order, so ties
 * fall the same way however many seekers share a box.
 */
#include "grid_kernel.h"

#include "termarium/base/simd.h"

/* Covers the rounding of a coordinate into its cell. */
#define SLACK 0.05f

/* What a seeker looks for, after the ranks of its peers. */
enum { THREAT = GRID_MAX_RANKS, PREY, PLACES };

typedef struct {
    Floats x, y;
    Ints self;
    Floats girth, gape;
    Floats distance[PLACES]; /* squared */
    Ints found[PLACES];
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

typedef struct {
    Point low, high;
} Box;

SIMD_INLINE Box box_widened(Box box, const Grid *grid, uint32_t point, float reach) {
    const Point at = {grid->x[point], grid->y[point]};
    const float far = reach + SLACK;
    return (Box){{min_f(box.low.x, at.x - far), min_f(box.low.y, at.y - far)},
                 {max_f(box.high.x, at.x + far), max_f(box.high.y, at.y + far)}};
}

/* The points in a box, as ascending spans: `for (Spans s = spans_in(...); spans_next(&s);)`. */
typedef struct {
    const Grid *grid;
    Runs rows, columns;
    int32_t row;
    bool past_seam; /* in the second run of columns */
    uint32_t begin, end;
} Spans;

SIMD_INLINE Spans spans_in(const Grid *grid, Box box) {
    return (Spans){grid, runs_covering(box.low.y, box.high.y, grid->cells_per_unit.y, grid->rows),
                   runs_covering(box.low.x, box.high.x, grid->cells_per_unit.x, grid->columns),
                   .row = -1, .past_seam = true};
}

SIMD_INLINE bool spans_next(Spans *spans) {
    if (spans->past_seam && ++spans->row == spans->rows.end[0])
        spans->row = spans->rows.begin[1];
    if (spans->row >= spans->rows.end[1])
        return false;
    spans->past_seam = !spans->past_seam || spans->columns.end[0] == 0;
    const uint32_t *starts = spans->grid->starts + (ptrdiff_t)spans->row * spans->grid->columns;
    spans->begin = starts[spans->past_seam ? spans->columns.begin[1] : 0];
    spans->end = starts[spans->past_seam ? spans->columns.end[1] : spans->columns.end[0]];
    return true;
}

/* Both are constants where it matters, which keeps the usual searches in registers. */
typedef struct {
    uint32_t ranks;
    bool sorts;
} Search;

SIMD_INLINE void keep_nearer(Seekers *seekers, uint32_t place, Ints fits, Floats distance,
                             Ints who) {
    const Ints nearer = fits & (distance < seekers->distance[place]);
    seekers->found[place] = ints_choose(nearer, who, seekers->found[place]);
    seekers->distance[place] = floats_choose(nearer, distance, seekers->distance[place]);
}

SIMD_INLINE void consider(Seekers *seekers, const NearestQuery *query, uint32_t point,
                          Search search) {
    const Grid *grid = query->grid;
    const Floats dx = floats_ring_distance(seekers->x, floats_all(grid->x[point]), grid->world.x);
    const Floats dy = floats_ring_distance(seekers->y, floats_all(grid->y[point]), grid->world.y);
    Ints who = ints_all(grid->origin[point]);
    Floats distance = dx * dx + dy * dy + floats_where(who == seekers->self, floats_all(INFINITY));
    if (search.sorts) {
        const Ints threatens = seekers->girth < query->gape[grid->origin[point]];
        const Ints fits = seekers->gape > query->girth[grid->origin[point]];
        keep_nearer(seekers, THREAT, threatens, distance, who);
        keep_nearer(seekers, PREY, fits, distance, who);
        distance += floats_where(threatens | fits, floats_all(INFINITY));
    }
    Ints displaces = {0};
    for (uint32_t rank = 0; rank < search.ranks; rank++) {
        const Ints held = seekers->found[rank];
        const Floats held_distance = seekers->distance[rank];
        displaces |= distance < held_distance;
        seekers->found[rank] = ints_choose(displaces, who, held);
        seekers->distance[rank] = floats_min(distance, held_distance);
        who = ints_choose(displaces, held, who);
        distance = floats_max(distance, held_distance);
    }
}

SIMD_INLINE void search_box(Seekers *seekers, const NearestQuery *query, Box box, Search search) {
    for (Spans spans = spans_in(query->grid, box); spans_next(&spans);) {
        for (uint32_t point = spans.begin; point < spans.end; point++)
            consider(seekers, query, point, search);
    }
}

SIMD_INLINE void report(Ints answers, const int32_t *seekers, uint32_t count, int32_t *out) {
    int32_t found[LANES];
    ints_store(found, answers);
    for (uint32_t lane = 0; lane < count; lane++)
        out[seekers[lane]] = found[lane];
}

SIMD_INLINE void answer(const NearestQuery *query, uint32_t first, uint32_t count, Search search) {
    const Grid *grid = query->grid;
    Seekers seekers = {.x = floats_load(grid->x + first),
                       .y = floats_load(grid->y + first),
                       .self = ints_load(grid->origin + first)};
    float reach[LANES] = {0};
    float lookout[LANES] = {0};
    Box box = {.low = grid->world};
    for (uint32_t lane = 0; lane < count; lane++) {
        reach[lane] = query->reach[grid->origin[first + lane]] * query->reach_scale;
        lookout[lane] = search.sorts
                            ? query->lookout[grid->origin[first + lane]] * query->reach_scale
                            : reach[lane];
        box = box_widened(box, grid, first + lane, lookout[lane]);
    }
    for (uint32_t place = 0; place < PLACES; place++) {
        const Floats range = floats_load(place == THREAT ? lookout : reach);
        seekers.distance[place] = range * range;
        seekers.found[place] = ints_all(GRID_NOBODY);
    }
    if (search.sorts) {
        /* Lanes past the count hold leftovers, which may name a point that has gone. */
        const Ints self = seekers.self & (seekers.self < (int32_t)grid->count);
        seekers.girth = floats_gather(query->girth, self);
        seekers.gape = floats_gather(query->gape, self);
    }
    search_box(&seekers, query, box, search);
    for (uint32_t rank = 0; rank < search.ranks; rank++)
        report(seekers.found[rank], grid->origin + first, count, query->nearest[rank]);
    if (search.sorts) {
        report(seekers.found[THREAT], grid->origin + first, count, query->threat);
        report(seekers.found[PREY], grid->origin + first, count, query->prey);
    }
}

void KERNEL(grid_nearest)(void *context, Part rows) {
    const NearestQuery *query = context;
    const Grid *grid = query->grid;
    for (size_t row = rows.begin; row < rows.end; row++) {
        const uint32_t end = grid->starts[(row + 1) * (size_t)grid->columns];
        for (uint32_t first = grid->starts[row * (size_t)grid->columns]; first < end;
             first += LANES) {
            const uint32_t count = min_u32(end - first, LANES);
            const bool sorts = query->girth != NULL;
            if (query->ranks > 1)
                answer(query, first, count, (Search){query->ranks, sorts});
            else if (sorts)
                answer(query, first, count, (Search){1, true});
            else
                answer(query, first, count, (Search){1, false});
        }
    }
}

SIMD_INLINE void sum_crowds(const CrowdQuery *query, uint32_t first, uint32_t count) {
    const Grid *grid = query->grid;
    const Floats x = floats_load(grid->x + first);
    const Floats y = floats_load(grid->y + first);
    const Ints self = ints_load(grid->origin + first);
    const float per_reach = 1 / query->reach;
    float *const outs[] = {query->sums.weight, query->sums.x, query->sums.y, query->sums.vx,
                           query->sums.vy};
    Floats sums[COUNT_OF(outs)] = {0};
    Box box = {.low = grid->world};
    for (uint32_t lane = 0; lane < count; lane++)
        box = box_widened(box, grid, first + lane, query->reach);
    for (Spans spans = spans_in(grid, box); spans_next(&spans);) {
        for (uint32_t point = spans.begin; point < spans.end; point++) {
            const int32_t who = grid->origin[point];
            if (query->presence[who] == 0)
                continue;
            const Floats dx =
                floats_ring_offset(x, floats_all(grid->x[point]), grid->world.x) * per_reach;
            const Floats dy =
                floats_ring_offset(y, floats_all(grid->y[point]), grid->world.y) * per_reach;
            const Floats left = floats_max(1.0f - (dx * dx + dy * dy), floats_all(0));
            const Floats weight = floats_where(self != who, left * left * query->presence[who]);
            sums[0] += weight;
            sums[1] += weight * dx;
            sums[2] += weight * dy;
            sums[3] += weight * query->vx[who];
            sums[4] += weight * query->vy[who];
        }
    }
    for (uint32_t sum = 0; sum < COUNT_OF(outs); sum++) {
        for (uint32_t lane = 0; lane < count; lane++)
            outs[sum][self[lane]] = sums[sum][lane];
    }
}

void KERNEL(grid_crowds)(void *context, Part rows) {
    const CrowdQuery *query = context;
    const Grid *grid = query->grid;
    for (size_t row = rows.begin; row < rows.end; row++) {
        const uint32_t end = grid->starts[(row + 1) * (size_t)grid->columns];
        for (uint32_t first = grid->starts[row * (size_t)grid->columns]; first < end;
             first += LANES)
            sum_crowds(query, first, min_u32(end - first, LANES));
    }
}
