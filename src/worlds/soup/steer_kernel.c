/*
 * Each lane is one organism, and a vector of them from one row of the grid meets every point near
 * any of them. Rows and cells are walked in unwrapped order and a point out of range adds an exact
 * zero, so each organism's sums are the same however many share its vector.
 */
#include "steer_kernel.h"

#include "termarium/base/simd.h"

/* Pulls fall off as d / (d^2 + this): like 1/d afar, finite when touching, and with no square root.
 */
#define SOFTENING 16.0f
#define PELLET_REACH 3.0f
#define SLACK 0.05f

enum { MOST_RUNS = 32, MOST_MEETINGS = 64 };

/* The box round a vector's organisms. */
typedef struct {
    Point low, high;
} Box;

/* Consecutive points of one row, and how far their lap of the torus is from ours. */
typedef struct {
    uint32_t begin, end;
    Point shift;
} Run;

typedef struct {
    const Grid *grid;
    const uint32_t *starts;
    Box box;
    float range;
    int32_t row, last_row, column, last_column;
    int32_t row_lap;
} Walk;

SIMD_INLINE int32_t lap_of(int32_t index, int32_t size) {
    return (index >= size) - (index < 0);
}

SIMD_INLINE Walk walk_start(const Grid *grid, const uint32_t *starts, Box box, float range) {
    range += SLACK;
    return (Walk){grid,
                  starts,
                  box,
                  range,
                  floor_i32((box.low.y - range) * grid->cells_per_unit.y) - 1,
                  floor_i32((box.high.y + range) * grid->cells_per_unit.y),
                  0,
                  -1,
                  0};
}

/* Ranges are under half a world, so no walk goes more than one lap out. */
SIMD_INLINE bool walk_next(Walk *walk, Run *run) {
    const Grid *grid = walk->grid;
    if (walk->column > walk->last_column) {
        if (walk->row >= walk->last_row)
            return false;
        walk->row++;
        const float height = grid->world.y / (float)grid->rows;
        const float top = (float)walk->row * height;
        const float gap =
            max_f(max_f(top - walk->box.high.y, walk->box.low.y - top - height) - SLACK, 0);
        const float half_chord = sqrtf(max_f(walk->range * walk->range - gap * gap, 0));
        walk->column = floor_i32((walk->box.low.x - half_chord) * grid->cells_per_unit.x);
        walk->last_column = floor_i32((walk->box.high.x + half_chord) * grid->cells_per_unit.x);
        walk->row_lap = lap_of(walk->row, grid->rows);
    }
    const int32_t lap = lap_of(walk->column, grid->columns);
    const int32_t end = min_i32(walk->last_column + 1, (lap + 1) * grid->columns);
    const int32_t base = (walk->row - walk->row_lap * grid->rows - lap) * grid->columns;
    *run = (Run){walk->starts[base + walk->column],
                 walk->starts[base + end],
                 {(float)lap * grid->world.x, (float)walk->row_lap * grid->world.y}};
    walk->column = end;
    return true;
}

typedef struct {
    Floats ax, ay, flock_x, flock_y;
    Ints kin;
} Sums;

typedef struct {
    Floats x, y, size;
    Ints kind, eats_kind, eaten_by_kind;
    Floats eats_below, eaten_above;
    Floats sight, elbow_room; /* squared; nothing beyond the second can be touching */
    Floats hunt, flee, shove;
    Sums sums;
    Ints prey;
} Group;

/*
 * Meetings wait here between three short loops, which a processor overlaps far better than one
 * long one: everyone is weighed up, the few within touch are handled, then all the pulls are
 * summed.
 */
typedef struct {
    struct {
        Floats dx, dy, squared, weight;
        Ints same;
    } at[MOST_MEETINGS];
    uint32_t other[MOST_MEETINGS];

} Meetings;

typedef struct {
    Ints prey, threat;
} Roles;

SIMD_INLINE Roles roles_of(const Group *group, const Crowd *crowd, uint32_t other, bool chain) {
    const Floats size = floats_all(crowd->size[other]);
    const Ints kind = ints_all(crowd->kind[other]);
    return chain ? (Roles){kind == group->eats_kind, kind == group->eaten_by_kind}
                 : (Roles){size<group->eats_below, size> group->eaten_above};
}

SIMD_INLINE Ints notices(const Group *group, Ints same, Floats squared, bool chain) {
    return chain ? squared < group->sight : squared < floats_where(~same, group->sight);
}

/* Returns whether it is close. */
SIMD_INLINE bool weigh_up(const Group *group, const Crowd *crowd, Floats x, Floats y,
                          uint32_t other, Meetings *meetings, size_t slot, bool chain) {
    const Floats dx = crowd->x[other] - x;
    const Floats dy = crowd->y[other] - y;
    const Floats squared = dx * dx + dy * dy;
    const Ints same = crowd->kind[other] == group->kind;
    const Roles roles = roles_of(group, crowd, other, chain);
    const Ints urge = (roles.prey & (Ints)group->hunt) | (roles.threat & (Ints)group->flee);
    meetings->at[slot].same = same;
    meetings->at[slot].dx = dx;
    meetings->at[slot].dy = dy;
    meetings->at[slot].squared = squared;
    meetings->at[slot].weight = floats_where(notices(group, same, squared, chain), (Floats)urge);
    meetings->other[slot] = other;

    return mask_any(squared < group->elbow_room);
}

SIMD_INLINE void touch(Group *group, const Crowd *crowd, Meetings *meetings, uint32_t slot,
                       bool chain, bool sampled) {
    const uint32_t other = meetings->other[slot];
    const Floats squared = meetings->at[slot].squared;
    const Floats span = crowd->size[other] + group->size;
    const Ints prey = roles_of(group, crowd, other, chain).prey &
                      notices(group, meetings->at[slot].same, squared, chain);
    meetings->at[slot].weight += floats_where(~prey & (squared < span * span), group->shove);
    /* Within 0.6 of the two radii. The last one met is the one eaten. */
    group->prey =
        ints_choose(prey & (squared < 0.36f * (span * span)),
                    ints_all(sampled ? crowd->index[other] : (int32_t)other), group->prey);
}

/* `close` has a bit for each meeting, the last lowest. */
SIMD_INLINE void settle(Group *group, const Crowd *crowd, Meetings *meetings, size_t count,
                        uint64_t close, bool chain, bool sampled) {
    while (close != 0) {
        const uint32_t bit = 63 - (uint32_t)__builtin_clzll(close);
        touch(group, crowd, meetings, (uint32_t)count - 1 - bit, chain, sampled);
        close ^= UINT64_C(1) << bit;
    }
    Sums sums = group->sums;
    for (size_t slot = 0; slot < count; slot++) {
        const float stands_for = sampled ? crowd->weight[meetings->other[slot]] : 1;
        const Floats dx = meetings->at[slot].dx;
        const Floats dy = meetings->at[slot].dy;
        const Floats squared = meetings->at[slot].squared;
        const Floats pull = meetings->at[slot].weight * stands_for / (squared + SOFTENING);
        const Ints kin = meetings->at[slot].same & (squared < FLOCK_RANGE * FLOCK_RANGE);
        sums.ax += dx * pull;
        sums.ay += dy * pull;
        sums.flock_x += floats_where(kin, dx * stands_for);
        sums.flock_y += floats_where(kin, dy * stands_for);
        sums.kin -= kin & -(int32_t)stands_for;
    }
    group->sums = sums;
}

typedef struct {
    Run runs[MOST_RUNS];
    uint32_t count;
} Runs;

/* Found ahead of the meetings, so that the walk's long chain of sums does not hold each run up. */
SIMD_INLINE bool take_runs(Walk *walk, Runs *runs) {
    runs->count = 0;
    while (runs->count < MOST_RUNS && walk_next(walk, &runs->runs[runs->count]))
        runs->count++;
    return runs->count > 0;
}

SIMD_INLINE void meet_all(Group *group, const Soup *soup, Box box, float range, bool chain,
                          bool sampled) {
    const Crowd crowd = soup->crowd;
    Meetings meetings;
    size_t count = 0;
    uint64_t close = 0;
    Runs runs;
    for (Walk walk = walk_start(&soup->grid, crowd.starts, box, range); take_runs(&walk, &runs);) {
        for (const Run *run = runs.runs; run < runs.runs + runs.count; run++) {
            const Floats x = group->x - run->shift.x;
            const Floats y = group->y - run->shift.y;
            for (uint32_t other = run->begin; other < run->end; other++) {
                close = 2 * close + weigh_up(group, &crowd, x, y, other, &meetings, count, chain);
                if (++count == MOST_MEETINGS) {
                    settle(group, &crowd, &meetings, count, close, chain, sampled);
                    close = count = 0;
                }
            }
        }
    }
    settle(group, &crowd, &meetings, count, close, chain, sampled);
}

typedef struct {
    Floats squared;
    Ints pellet;
} Nearest;

SIMD_INLINE Nearest nearest_pellet(const Grid *grid, const Group *group, Box box, Floats range,
                                   float widest) {
    Nearest nearest = {range * range, ints_all(GRID_NOBODY)};
    Run run;
    for (Walk walk = walk_start(grid, grid->starts, box, widest); walk_next(&walk, &run);) {
        const Floats x = group->x - run.shift.x;
        const Floats y = group->y - run.shift.y;
        for (uint32_t pellet = run.begin; pellet < run.end; pellet++) {
            const Floats dx = grid->x[pellet] - x;
            const Floats dy = grid->y[pellet] - y;
            const Floats squared = dx * dx + dy * dy;
            nearest.pellet =
                ints_choose(squared < nearest.squared, ints_all((int32_t)pellet), nearest.pellet);
            nearest.squared = floats_min(squared, nearest.squared);
        }
    }
    return nearest;
}

SIMD_INLINE float largest(Floats values, uint32_t count) {
    float lanes[LANES];
    floats_store(lanes, values);
    float most = lanes[0];
    for (uint32_t lane = 1; lane < count; lane++)
        most = max_f(most, lanes[lane]);
    return most;
}

/* Adds the pull of the nearest pellet, and returns it if it is within reach. */
SIMD_INLINE Ints seek_food(const Steer *steer, Group *group, Box box, Floats perception,
                           uint32_t count) {
    const Grid *grid = &steer->soup->pellets.grid;
    const Floats range = 40.0f + 80.0f * perception;
    const float widest = largest(range, count);
    /* Where pellets lie thick, a short look finds everyone's nearest. */
    const float glance = 0.75f / grid->cells_per_unit.y;
    Nearest nearest = {{0}, ints_all(GRID_NOBODY)};
    if (2 * glance < widest)
        nearest = nearest_pellet(grid, group, box, floats_min(range, floats_all(glance)), glance);
    if (mask_any(nearest.pellet == GRID_NOBODY))
        nearest = nearest_pellet(grid, group, box, range, widest);

    const Ints found = nearest.pellet != GRID_NOBODY;
    const Floats distance = floats_sqrt(nearest.squared) + 0.1f;
    const Ints reached = distance < group->size + PELLET_REACH;
    const Floats pull = floats_where(found & ~reached, 0.3f * steer->drive[DRIVE_FEED] / distance);
    group->sums.ax +=
        pull *
        floats_ring_offset(group->x, floats_gather(grid->x, nearest.pellet & found), grid->world.x);
    group->sums.ay +=
        pull *
        floats_ring_offset(group->y, floats_gather(grid->y, nearest.pellet & found), grid->world.y);
    return nearest.pellet | ~reached;
}

SIMD_INLINE Group group_at(const Steer *steer, uint32_t first, Floats sight) {
    const Organisms *all = &steer->soup->organisms;
    const Floats size = floats_load(all->size + first);
    const Ints kind = ints_load(all->kind + first);
    const int32_t ring = steer->chain_length;
    return (Group){.x = floats_load(all->x + first),
                   .y = floats_load(all->y + first),
                   .size = size,
                   .kind = kind,
                   .eats_kind = (kind + 1) & (kind + 1 != ring),
                   /* In a ring of two each is the other's prey, and neither runs. */
                   .eaten_by_kind = ring > 2 ? kind - 1 + (ring & (kind == 0)) : ints_all(-1),
                   .eats_below = size / steer->eat_ratio,
                   .eaten_above = size * steer->eat_ratio,
                   .sight = sight * sight,
                   .elbow_room = (size + steer->largest_size) * (size + steer->largest_size),
                   .hunt = 0.5f * steer->drive[DRIVE_HUNT] *
                           (0.5f + floats_load(all->gene[GENE_AGGRESSION] + first)),
                   .flee = floats_all(-1.2f * steer->drive[DRIVE_FLEE]),
                   .shove = floats_all(-2 * steer->drive[DRIVE_SEPARATE]),
                   .prey = ints_all(GRID_NOBODY)};
}

/* `room` lanes may be written: those past `count` belong to the next vector, which comes later. */
SIMD_INLINE void store_lanes(void *to, const void *lanes, uint32_t room) {
    if (room >= LANES)
        memcpy(to, lanes, SIMD_BYTES);
    else
        memcpy(to, lanes, room * sizeof(float));
}

static void steer_group(const Steer *steer, uint32_t first, uint32_t count, uint32_t room) {
    const Soup *soup = steer->soup;
    const Floats perception = floats_load(soup->organisms.gene[GENE_PERCEPTION] + first);
    const Floats sight = 20.0f + 60.0f * perception;
    Group group = group_at(steer, first, sight);
    const Box box = {{-largest(-group.x, count), -largest(-group.y, count)},
                     {largest(group.x, count), largest(group.y, count)}};
    const float range = max_f(max_f(largest(sight, count), FLOCK_RANGE), 2 * steer->largest_size);
    if (soup->crowd.weight != NULL)
        meet_all(&group, soup, box, range, steer->chain_length > 0, true);
    else if (steer->chain_length > 0)
        meet_all(&group, soup, box, range, true, false);
    else
        meet_all(&group, soup, box, range, false, false);

    const Floats together = floats_sqrt(group.sums.flock_x * group.sums.flock_x +
                                        group.sums.flock_y * group.sums.flock_y);
    const Floats cohesion =
        0.15f * steer->drive[DRIVE_FLOCK] / (together + 0.1f * floats_from(group.sums.kin) + 0.01f);
    group.sums.ax += group.sums.flock_x * cohesion;
    group.sums.ay += group.sums.flock_y * cohesion;
    const Ints pellet = seek_food(steer, &group, box, perception, count);
    const Floats ax = group.sums.ax;
    const Floats ay = group.sums.ay;
    const Floats others = floats_max(floats_from(group.sums.kin - 1), floats_all(0));
    const Ints prey = group.prey;
    const uint32_t at = first - steer->out.base;
    store_lanes(steer->out.ax + at, &ax, room);
    store_lanes(steer->out.ay + at, &ay, room);
    store_lanes(steer->out.kin + at, &others, room);
    store_lanes(steer->out.prey + at, &prey, room);
    store_lanes(steer->out.pellet + at, &pellet, room);
}

void KERNEL(soup_steer)(const Steer *steer, Part part) {
    const Grid *grid = &steer->soup->grid;
    const uint32_t *row_end = grid->starts + grid->columns;
    for (uint32_t first = part.begin, count = 0; first < part.end; first += count) {
        while (*row_end <= first)
            row_end += grid->columns;
        count = min_u32(min_u32(*row_end, part.end) - first, LANES);
        steer_group(steer, first, count, part.end - first);
    }
}
