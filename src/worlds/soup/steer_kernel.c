/* Takes the organisms a group at a time, each from one row of the grid. */
#include "meeting.h"

#define PELLET_REACH 3.0f

typedef struct {
    Floats squared;
    Ints pellet;
} Nearest;

SIMD_INLINE Nearest nearest_pellet(const Grid *grid, const Group *group, Floats range,
                                   float widest) {
    Nearest nearest = {range * range, ints_all(GRID_NOBODY)};
    Lap laps[MOST_LAPS];
    Run run;
    for (Walk walk = walk_start(grid, grid->starts, group->box, widest, laps);
         walk_next(&walk, &run);) {
        const Floats x = group->x - run.shift.x;
        const Floats y = group->y - run.shift.y;
        for (size_t pellet = run.begin; pellet < run.end; pellet++) {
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

SIMD_INLINE Floats smell_range(Floats perception) {
    return 40.0f + 80.0f * perception;
}

SIMD_INLINE Floats sight_range(Floats perception) {
    return 20.0f + 60.0f * perception;
}

/* Adds the pull of the nearest pellet, and returns it if it is within reach. */
SIMD_INLINE Ints seek_food(const Steer *steer, Group *group) {
    const Grid *grid = &steer->soup->pellets.grid;
    const Floats range = smell_range(group->perception);
    const float widest = smell_range(floats_all(group->keenest))[0];
    /* Where pellets lie thick, a short look finds everyone's nearest. */
    const float glance = 0.75f / grid->cells_per_unit.y;
    Nearest nearest = {{0}, ints_all(GRID_NOBODY)};
    if (2 * glance < widest)
        nearest = nearest_pellet(grid, group, floats_min(range, floats_all(glance)), glance);
    if (mask_any(nearest.pellet == GRID_NOBODY))
        nearest = nearest_pellet(grid, group, range, widest);

    const Ints found = nearest.pellet != GRID_NOBODY;
    if (!mask_any(found))
        return nearest.pellet;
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

/* For values that are not negative, whose bits are in the same order as they are. */
SIMD_INLINE float extreme(Floats values, bool greatest) {
    int32_t bits[LANES];
    ints_store(bits, (Ints)values);
    int32_t best = greatest ? INT32_MIN : INT32_MAX;
    for (uint32_t lane = 0; lane < LANES; lane++)
        best = greatest ? max_i32(best, bits[lane]) : min_i32(best, bits[lane]);
    return ((Floats)ints_all(best))[0];
}

/* Lanes past the count repeat the first, so that they widen no search. */
SIMD_INLINE Floats lanes_of(const float *values, uint32_t count) {
    Floats lanes = floats_load(values);
    for (uint32_t lane = count; lane < LANES; lane++)
        lanes[lane] = values[0];
    return lanes;
}

SIMD_INLINE Group group_at(const Steer *steer, uint32_t first, uint32_t count) {
    const Organisms *all = &steer->soup->organisms;
    const Floats x = lanes_of(all->x + first, count);
    const Floats y = lanes_of(all->y + first, count);
    const Floats size = lanes_of(all->size + first, count);
    const Floats perception = lanes_of(all->gene[GENE_PERCEPTION] + first, count);
    return (Group){
        .x = x,
        .y = y,
        .size = size,
        .perception = perception,
        .sight = sight_range(perception) * sight_range(perception),
        .hunt = 0.5f * steer->drive[DRIVE_HUNT] *
                (0.5f + floats_load(all->gene[GENE_AGGRESSION] + first)),
        .flee = floats_all(-1.2f * steer->drive[DRIVE_FLEE]),
        .shove = floats_all(-2 * steer->drive[DRIVE_SEPARATE]),
        .prey = ints_all(GRID_NOBODY),
        .box = {{extreme(x, false), extreme(y, false)}, {extreme(x, true), extreme(y, true)}},
        .largest = extreme(size, true),
        .keenest = extreme(perception, true)};
}

SIMD_INLINE void take_attitudes(const Steer *steer, Ints kind, Floats size, Attitudes *attitudes) {
    const Floats never = floats_all(INFINITY);
    const Floats eats_below = size / steer->eat_ratio;
    const Floats eaten_above = size * steer->eat_ratio;
    const int32_t species = steer->species;
    for (int32_t other = 0; other < species; other++) {
        const Ints same = kind == other;
        attitudes->eats_below[other] = floats_where(~same, eats_below);
        attitudes->eaten_above[other] = floats_choose(same, never, eaten_above);
        attitudes->flocks_within[other] = floats_where(same, floats_all(FLOCK_RANGE * FLOCK_RANGE));
    }
    for (int32_t other = 0; steer->chain && other < species; other++) {
        const Ints hunts = kind == (other > 0 ? other : species) - 1;
        /* In a ring of two each is the other's prey, and neither runs. */
        const Ints flees = ~hunts & (kind == (other + 1 < species ? other + 1 : 0));
        attitudes->eats_below[other] = floats_where(hunts, never);
        attitudes->eaten_above[other] = floats_where(~flees, never);
    }
}

SIMD_INLINE void meet_neighbours(const Steer *steer, Group *group, Ints kind) {
    const Soup *soup = steer->soup;
    Attitudes attitudes;
    take_attitudes(steer, kind, group->size, &attitudes);
    const float sight = sight_range(floats_all(group->keenest))[0];
    const float touch = group->largest + soup->largest_size;
    const float range = max_f(max_f(sight, FLOCK_RANGE), touch);
    Sieve sieve;
    sieve.flock = rough_range(FLOCK_RANGE);
    sieve.sight = rough_range(sight);
    sieve.touch = rough_range(touch);
    /* In a food chain no size is safe. */
    sieve_set_lanes(&sieve, group->x, group->y, kind, group->size / steer->eat_ratio,
                    group->size * (steer->chain ? 0 : steer->eat_ratio));
    if (soup->crowd.weight != NULL)
        meet_all(&(Meeting){group, &attitudes, soup->crowd, true}, &sieve, soup, range);
    else
        meet_all(&(Meeting){group, &attitudes, soup->crowd, false}, &sieve, soup, range);
}

/* `room` lanes may be written: those past `count` belong to the next vector, which comes later. */
SIMD_INLINE void store_lanes(void *to, const void *lanes, uint32_t room) {
    if (room >= LANES)
        memcpy(to, lanes, SIMD_BYTES);
    else
        memcpy(to, lanes, room * sizeof(float));
}

/* Returns a bit for each that could eat. */
static uint32_t steer_group(const Steer *steer, uint32_t first, uint32_t count, uint32_t room) {
    Group group = group_at(steer, first, count);
    meet_neighbours(steer, &group, ints_load(steer->soup->organisms.kind + first));
    const Floats together = floats_sqrt(group.sums.flock_x * group.sums.flock_x +
                                        group.sums.flock_y * group.sums.flock_y);
    const Floats cohesion =
        0.15f * steer->drive[DRIVE_FLOCK] / (together + 0.1f * floats_from(group.sums.kin) + 0.01f);
    group.sums.ax += group.sums.flock_x * cohesion;
    group.sums.ay += group.sums.flock_y * cohesion;
    const Ints pellet = seek_food(steer, &group);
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
    return mask_bits((prey & pellet) != GRID_NOBODY) & ((1U << count) - 1);
}

uint32_t KERNEL(soup_steer)(const Steer *steer, Part part) {
    const Grid *grid = &steer->soup->grid;
    const uint32_t *row_end = grid->starts + grid->columns;
    int32_t *diners = steer->out.diners + (part.begin - steer->out.base);
    uint32_t diner_count = 0;
    for (uint32_t first = part.begin, count = 0; first < part.end; first += count) {
        while (*row_end <= first)
            row_end += grid->columns;
        count = min_u32(min_u32(*row_end, part.end) - first, LANES);
        for (uint32_t left = steer_group(steer, first, count, part.end - first); left != 0;
             left &= left - 1)
            diners[diner_count++] = (int32_t)first + __builtin_ctz(left);
    }
    return diner_count;
}
