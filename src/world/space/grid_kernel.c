/*
 * Each lane is one seeker. A vector of seekers that are neighbours in the grid's order tests every
 * point in the box that holds all their reaches. Points are always tested in sorted order, so ties
 * fall the same way however many seekers share a box.
 */
#include "grid_kernel.h"

#include "termarium/base/simd.h"

/* Covers the rounding of a coordinate into its cell. */
#define SLACK 0.05f

SIMD_INLINE Ints ints_counting(void) {
    static const int32_t counting[MAX_LANES] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
    return ints_load(counting);
}

SIMD_INLINE Floats floats_swapped(Floats value, uint32_t apart) {
    Floats result = {0};
#pragma GCC unroll 16
    for (uint32_t lane = 0; lane < LANES; lane++)
        result[lane] = value[lane ^ apart];
    return result;
}

SIMD_INLINE float floats_least(Floats value) {
#pragma GCC unroll 4
    for (uint32_t apart = LANES / 2; apart > 0; apart /= 2)
        value = floats_min(value, floats_swapped(value, apart));
    return value[0];
}

/* Cells of a ring as two ascending runs, the first of them empty unless the seam is crossed. */
typedef struct {
    int32_t begin[2], end[2];
} Runs;

/* Without branches, since nothing foretells them. */
SIMD_INLINE Runs runs_covering(float from, float to, float cells_per_unit, int32_t cells) {
    const int32_t begin = floor_i32(from * cells_per_unit);
    const int32_t end = floor_i32(to * cells_per_unit) + 1;
    const int32_t lap = cells & -(begin < 0);
    const int32_t partial = -(end - begin < cells);
    return (Runs){
        {0, (begin + lap) & partial},
        {max_i32(end + lap - cells, 0) & partial, min_i32(end + lap + (cells & ~partial), cells)}};
}

typedef struct {
    Runs rows, columns;
    bool wraps; /* over a seam */
} Box;

/* It holds the reach of the first `count` of a vector of points. */
SIMD_INLINE Box box_of(const Grid *grid, Floats x, Floats y, uint32_t count, Floats reach) {
    const Floats far =
        floats_choose(ints_counting() < (int32_t)count, reach + SLACK, floats_all(-INFINITY));
    const Point low = {floats_least(x - far), floats_least(y - far)};
    const Point high = {-floats_least(-x - far), -floats_least(-y - far)};
    return (Box){
        runs_covering(low.y, high.y, grid->cells_per_unit.y, grid->rows),
        runs_covering(low.x, high.x, grid->cells_per_unit.x, grid->columns),
        max_f(-min_f(low.x, low.y), max_f(high.x - grid->world.x, high.y - grid->world.y)) >= 0};
}

SIMD_INLINE Box box_round(const Grid *grid, uint32_t first, uint32_t count, Floats reach) {
    return box_of(grid, floats_load(grid->x + first), floats_load(grid->y + first), count, reach);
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
    return (Spans){grid, box.rows, box.columns, .row = -1, .past_seam = true};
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

/* The nearest so far. */
typedef struct {
    Floats distance; /* squared */
    Ints who;
} Found;

typedef struct {
    Floats x, y;
    Ints self;
    Floats girth[GRID_WEAPONS], gape[GRID_WEAPONS];
    Found peers[GRID_MAX_RANKS], threat;
} Seekers;

/* These are constants where it matters, which keeps the usual searches short and in registers. */
typedef struct {
    uint32_t ranks;
    bool sorts; /* by girth and gape */
    bool wraps; /* the box crosses a seam */
} Search;

/* It makes a NaN, which is nearer than nothing. */
SIMD_INLINE Floats ruled_out(Ints mask, Floats distance) {
    return (Floats)(mask | (Ints)distance);
}

SIMD_INLINE Found meet(const Seekers *seekers, const Grid *grid, size_t point, bool wraps) {
    const Floats x = floats_all(grid->x[point]);
    const Floats y = floats_all(grid->y[point]);
    const Floats dx = wraps ? floats_ring_distance(seekers->x, x, grid->world.x) : seekers->x - x;
    const Floats dy = wraps ? floats_ring_distance(seekers->y, y, grid->world.y) : seekers->y - y;
    const Ints who = ints_all(grid->origin[point]);
    return (Found){ruled_out(who == seekers->self, dx * dx + dy * dy), who};
}

SIMD_INLINE void keep_nearer(Found *held, Floats distance, Ints who) {
    held->who = ints_choose(distance < held->distance, who, held->who);
    held->distance = floats_min(distance, held->distance);
}

SIMD_INLINE void keep_ranks(Found *ranked, uint32_t ranks, Found other) {
    Ints displaces = {0};
    for (uint32_t rank = 0; rank < ranks; rank++) {
        const Found held = ranked[rank];
        displaces |= other.distance < held.distance;
        ranked[rank] = (Found){floats_min(other.distance, held.distance),
                               ints_choose(displaces, other.who, held.who)};
        other = (Found){floats_max(held.distance, other.distance),
                        ints_choose(displaces, held.who, other.who)};
    }
}

/* These two are negative where they hold. Signs are joined faster than the masks of comparisons. */
SIMD_INLINE Ints is_threat(const Seekers *seekers, const Grid *grid, size_t point) {
    Ints signs = {0};
#pragma GCC unroll 4
    for (uint32_t weapon = 0; weapon < GRID_THREATENING_WEAPONS; weapon++)
        signs |= (Ints)(seekers->girth[weapon] - grid->gape[weapon][point]);
    return signs;
}

SIMD_INLINE Ints is_prey(const Seekers *seekers, const Grid *grid, size_t point) {
    Ints signs = {0};
#pragma GCC unroll 4
    for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++)
        signs |= (Ints)(grid->girth[weapon][point] - seekers->gape[weapon]);
    return signs;
}

SIMD_INLINE void consider(Seekers *seekers, const Grid *grid, size_t point, Search search) {
    Found other = meet(seekers, grid, point, search.wraps);
    if (search.sorts) {
        const Ints signs = is_threat(seekers, grid, point) | is_prey(seekers, grid, point);
        other.distance = ruled_out(signs >> 31, other.distance);
    }
    if (search.ranks == 1)
        keep_nearer(&seekers->peers[0], other.distance, other.who);
    else
        keep_ranks(seekers->peers, search.ranks, other);
}

SIMD_INLINE void scan(Seekers *seekers, const Grid *grid, Box box, Search search) {
    for (Spans spans = spans_in(grid, box); spans_next(&spans);) {
        for (size_t point = spans.begin; point < spans.end; point++)
            consider(seekers, grid, point, search);
    }
}

SIMD_INLINE void search_box(Seekers *seekers, const Grid *grid, Box box, Search search) {
    if (box.wraps)
        scan(seekers, grid, box, (Search){search.ranks, search.sorts, true});
    else
        scan(seekers, grid, box, (Search){search.ranks, search.sorts, false});
}

/* Threats are seen from further off, but there are few. */
SIMD_INLINE void look_out(Seekers *seekers, const Grid *grid, Box box, bool wraps) {
    for (Spans spans = spans_in(grid, box); spans_next(&spans);) {
        const size_t end = grid->threats.before[spans.end];
        for (size_t threat = grid->threats.before[spans.begin]; threat < end; threat++) {
            const size_t point = grid->threats.points[threat];
            const Found other = meet(seekers, grid, point, wraps);
            keep_nearer(&seekers->threat,
                        ruled_out(~is_threat(seekers, grid, point) >> 31, other.distance),
                        other.who);
        }
    }
}

SIMD_INLINE void report(Found found, const int32_t *seekers, uint32_t count, int32_t *out) {
    int32_t who[LANES];
    ints_store(who, found.who);
    if (count == LANES) {
#pragma GCC unroll 16
        for (uint32_t lane = 0; lane < LANES; lane++)
            out[seekers[lane]] = who[lane];
        return;
    }
    for (uint32_t lane = 0; lane < count; lane++)
        out[seekers[lane]] = who[lane];
}

SIMD_INLINE Found nobody_within(Floats reach) {
    return (Found){reach * reach, ints_all(GRID_NOBODY)};
}

/* A vector of seekers, and where they must look. */
typedef struct {
    Floats reach, lookout;
    uint32_t first, count;
    Box near, far;
} Party;

SIMD_INLINE void plan(const NearestQuery *query, uint32_t first, uint32_t count, Party *party) {
    const Grid *grid = query->grid;
    /* Lanes past the count may name a point that has gone. */
    const Ints self = ints_load(grid->origin + first) & (ints_counting() < (int32_t)count);
    party->first = first;
    party->count = count;
    party->reach = floats_gather(query->reach, self) * query->reach_scale;
    if (query->girth[0] == NULL)
        return;
    party->lookout = floats_gather(query->lookout, self) * query->reach_scale;
    if (query->furthest_peer > 0)
        party->reach = floats_min(party->reach, floats_all(query->furthest_peer));
}

SIMD_INLINE void answer(const NearestQuery *query, const Party *party, Search search) {
    const Grid *grid = query->grid;
    const uint32_t first = party->first;
    const uint32_t count = party->count;
    const Found nobody = nobody_within(party->reach);
    Seekers seekers = {.x = floats_load(grid->x + first),
                       .y = floats_load(grid->y + first),
                       .self = ints_load(grid->origin + first),
                       .peers = {nobody, nobody, nobody}};
    if (search.sorts) {
#pragma GCC unroll 4
        for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++) {
            seekers.girth[weapon] = floats_load(grid->girth[weapon] + first);
            seekers.gape[weapon] = floats_load(grid->gape[weapon] + first);
        }
        seekers.threat = nobody_within(party->lookout);
        if (party->far.wraps)
            look_out(&seekers, grid, party->far, true);
        else
            look_out(&seekers, grid, party->far, false);
        report(seekers.threat, grid->origin + first, count, query->threat);
    }
    search_box(&seekers, grid, party->near, search);
    for (uint32_t rank = 0; rank < search.ranks; rank++)
        report(seekers.peers[rank], grid->origin + first, count, query->nearest[rank]);
}

/* Boxes come first: after a scan's last, mispredicted branch, nothing would hide their latency. */
static void answer_all(const NearestQuery *query, Party *parties, uint32_t count) {
    const bool sorts = query->girth[0] != NULL;
    for (Party *party = parties; party < parties + count; party++) {
        party->near = box_round(query->grid, party->first, party->count, party->reach);
        if (sorts)
            party->far = box_round(query->grid, party->first, party->count, party->lookout);
    }
    for (const Party *party = parties; party < parties + count; party++) {
        if (query->ranks > 1)
            answer(query, party, (Search){query->ranks, .sorts = sorts});
        else if (sorts)
            answer(query, party, (Search){1, .sorts = true});
        else
            answer(query, party, (Search){1, .sorts = false});
    }
}

SIMD_INLINE Found nearest_prey(const Seekers *hunters, const Grid *grid, Box box, Found prey,
                               bool wraps) {
    for (Spans spans = spans_in(grid, box); spans_next(&spans);) {
        for (size_t point = spans.begin; point < spans.end; point++) {
            const Found other = meet(hunters, grid, point, wraps);
            keep_nearer(&prey, ruled_out(~is_prey(hunters, grid, point) >> 31, other.distance),
                        other.who);
        }
    }
    return prey;
}

/* Hunters are few and see far, so they fill vectors of their own. */
static void find_prey(const NearestQuery *query, const uint32_t *points, uint32_t count) {
    const Grid *grid = query->grid;
    Ints at;
    memcpy(&at, points, sizeof at);
    at &= ints_counting() < (int32_t)count;
    int32_t origins[LANES];
    for (uint32_t lane = 0; lane < LANES; lane++)
        origins[lane] = grid->origin[at[lane]];
    Seekers hunters = {.x = floats_gather(grid->x, at),
                       .y = floats_gather(grid->y, at),
                       .self = ints_load(origins)};
    for (uint32_t weapon = 0; weapon < GRID_WEAPONS; weapon++)
        hunters.gape[weapon] = floats_gather(grid->gape[weapon], at);
    const Floats reach = floats_gather(query->reach, hunters.self) * query->reach_scale;
    const Box box = box_of(grid, hunters.x, hunters.y, count, reach);
    report(box.wraps ? nearest_prey(&hunters, grid, box, nobody_within(reach), true)
                     : nearest_prey(&hunters, grid, box, nobody_within(reach), false),
           origins, count, query->prey);
}

static void find_prey_in_row(const NearestQuery *query, size_t row) {
    const Grid *grid = query->grid;
    const uint32_t *starts = grid->starts + row * (size_t)grid->columns;
    const uint32_t end = grid->hunters.before[starts[grid->columns]];
    for (uint32_t first = grid->hunters.before[starts[0]]; first < end; first += LANES)
        find_prey(query, grid->hunters.points + first, min_u32(end - first, LANES));
}

void KERNEL(grid_nearest)(void *context, Part rows) {
    enum { BATCH = 32 };
    const NearestQuery *query = context;
    const Grid *grid = query->grid;
    Party parties[BATCH];
    uint32_t planned = 0;
    for (size_t row = rows.begin; row < rows.end; row++) {
        const uint32_t end = grid->starts[(row + 1) * (size_t)grid->columns];
        for (uint32_t first = grid->starts[row * (size_t)grid->columns]; first < end;
             first += LANES) {
            plan(query, first, min_u32(end - first, LANES), &parties[planned++]);
            if (planned == BATCH) {
                answer_all(query, parties, planned);
                planned = 0;
            }
        }
    }
    answer_all(query, parties, planned);
    for (size_t row = rows.begin; query->girth[0] != NULL && row < rows.end; row++)
        find_prey_in_row(query, row);
}

SIMD_INLINE Floats offset_to(Floats from, float to, float size, bool wraps) {
    return wraps ? floats_ring_offset(from, floats_all(to), size) : to - from;
}

SIMD_INLINE void sum_crowds(const CrowdQuery *query, uint32_t first, uint32_t count, Box box,
                            bool wraps) {
    const Grid *grid = query->grid;
    const Floats x = floats_load(grid->x + first);
    const Floats y = floats_load(grid->y + first);
    const Ints self = ints_load(grid->origin + first);
    const float per_reach = 1 / query->reach;
    float *const outs[] = {query->sums.weight, query->sums.x, query->sums.y, query->sums.vx,
                           query->sums.vy};
    Floats sums[COUNT_OF(outs)] = {0};
    for (Spans spans = spans_in(grid, box); spans_next(&spans);) {
        for (uint32_t point = spans.begin; point < spans.end; point++) {
            const int32_t who = grid->origin[point];
            if (query->presence[who] == 0)
                continue;
            const Floats dx = offset_to(x, grid->x[point], grid->world.x, wraps) * per_reach;
            const Floats dy = offset_to(y, grid->y[point], grid->world.y, wraps) * per_reach;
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
             first += LANES) {
            const uint32_t count = min_u32(end - first, LANES);
            const Box box = box_round(grid, first, count, floats_all(query->reach));
            if (box.wraps)
                sum_crowds(query, first, count, box, true);
            else
                sum_crowds(query, first, count, box, false);
        }
    }
}
