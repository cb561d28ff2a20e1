#include "kernels.h"

#include "termarium/base/simd.h"

enum { QUARTER_TURN = 1 << 14 };

/* In 32,768ths, within 0.002: a parabola, bent towards the sine. */
SIMD_INLINE Pairs sine_of(Shorts angle) {
    const Shorts phase = angle << 1;
    const Shorts arch = shorts_times(phase, ~phase) << 2;
    const Shorts size = shorts_times(arch, 25395 + shorts_times(arch, shorts_all(7372)));
    const Pairs sign = (Pairs)angle >> 15;
    return ((Pairs)size ^ sign) - sign;
}

/* Multiplied by a sine, this gives that share of `cells` in the units of a place. */
SIMD_INLINE Pairs reach_of(float cells, int32_t side) {
    return pairs_all((int16_t)(cells * 131072 / (float)side));
}

/* The sensors' offsets along one axis. */
typedef struct {
    Pairs ahead, flank_ahead, flank_aside;
} Reach;

SIMD_INLINE Reach sensors_along(const Crawl *crawl, int32_t side) {
    const float shorter = (float)min_i32(crawl->trail->width, crawl->trail->height);
    const float distance = min_f(crawl->sensor_distance, 0.249f * shorter);
    const Floats angle = floats_all(crawl->sensor_angle);
    return (Reach){reach_of(distance, side), reach_of(distance * floats_cos(angle)[0], side),
                   reach_of(distance * floats_sin(angle)[0], side)};
}

/* The cells under a vector of filaments: of each eight, the first four and the last four. */
typedef struct {
    _Alignas(SIMD_BYTES) int32_t low[LANES];
    int32_t high[LANES];
} Cells;

typedef struct {
    Shorts width, height;
    Pairs strides; /* of a column and a row */
} Sides;

SIMD_INLINE Sides sides_of(const Field *plate) {
    return (Sides){shorts_all((uint16_t)plate->width), shorts_all((uint16_t)plate->height),
                   pairs_join(ints_all(1), ints_all(plate->width))};
}

SIMD_INLINE void locate(Cells *cells, Sides sides, Shorts x, Shorts y) {
    const Pairs columns = (Pairs)shorts_times(x, sides.width);
    const Pairs rows = (Pairs)shorts_times(y, sides.height);
    ints_store(cells->low, pairs_dot(pairs_zip_low(columns, rows), sides.strides));
    ints_store(cells->high, pairs_dot(pairs_zip_high(columns, rows), sides.strides));
}

typedef struct {
    size_t first, second;
} TwoCells;

/* Loads are what these kernels run short of, so one fetches two cells. */
SIMD_INLINE TwoCells two_cells(const int32_t *cells) {
    uint64_t both = 0;
    memcpy(&both, cells, sizeof both);
    return (TwoCells){(uint32_t)both, (size_t)(both >> 32)};
}

SIMD_INLINE void taste(const uint16_t *trail, const Cells *cells, uint16_t *levels) {
#pragma GCC unroll 4
    for (size_t first = 0; first < SHORT_LANES; first += 8) {
        uint16_t __attribute__((vector_size(16))) eight = {0};
#pragma GCC unroll 4
        for (size_t lane = 0; lane < 8; lane += 2) {
            const TwoCells two =
                two_cells((lane < 4 ? cells->low : cells->high) + first / 2 + lane % 4);
            eight[lane] = trail[two.first];
            eight[lane + 1] = trail[two.second];
        }
        memcpy(levels + first, &eight, sizeof eight);
    }
}

enum { LEFT, MIDDLE, RIGHT, SENSORS };

/* What is the same for every filament. */
typedef struct {
    Crawl crawl;
    Filaments all;
    Sides sides;
    Reach across, down;
    Pairs step_across, step_down; /* twice their size */
    Shorts turn, salted_lanes;
} Plan;

SIMD_INLINE Plan plan_of(const Crawl *crawl) {
    const Field *trail = crawl->trail;
    Plan plan = {*crawl,
                 *crawl->all,
                 sides_of(trail),
                 sensors_along(crawl, trail->width),
                 sensors_along(crawl, trail->height),
                 .step_across = reach_of(2 * crawl->step_size, trail->width),
                 .step_down = reach_of(2 * crawl->step_size, trail->height),
                 .turn = shorts_all((uint16_t)(crawl->turn_angle * 65536))};
    for (uint32_t lane = 0; lane < SHORT_LANES; lane++)
        plan.salted_lanes[lane] = (uint16_t)(lane + crawl->salt);
    return plan;
}

SIMD_INLINE void place_sensors(const Plan *plan, size_t first, Cells sensors[SENSORS]) {
    const Shorts x = shorts_load(plan->all.x + first);
    const Shorts y = shorts_load(plan->all.y + first);
    const Shorts heading = shorts_load(plan->all.heading + first);
    const Pairs sine = sine_of(heading);
    const Pairs cosine = sine_of(heading + QUARTER_TURN);
    locate(&sensors[MIDDLE], plan->sides, x + (Shorts)pairs_times(cosine, plan->across.ahead),
           y + (Shorts)pairs_times(sine, plan->down.ahead));
    const Shorts flank_x = x + (Shorts)pairs_times(cosine, plan->across.flank_ahead);
    const Shorts flank_y = y + (Shorts)pairs_times(sine, plan->down.flank_ahead);
    const Shorts aside_x = (Shorts)pairs_times(sine, plan->across.flank_aside);
    const Shorts aside_y = (Shorts)pairs_times(cosine, plan->down.flank_aside);
    locate(&sensors[LEFT], plan->sides, flank_x + aside_x, flank_y - aside_y);
    locate(&sensors[RIGHT], plan->sides, flank_x - aside_x, flank_y + aside_y);
}

/* +1 or -1, by chance. */
SIMD_INLINE Pairs toss(Shorts key) {
    const Shorts mixed = (key * 0x9e37) ^ shorts_times(key, shorts_all(0x9e37));
    return (Pairs)(mixed * 0x6a09) >> 15 | 1;
}

/* A product rounds down, so a step is worked out at twice its size and then rounded fairly. */
SIMD_INLINE Shorts step_by(Pairs share, Pairs twice) {
    return (Shorts)((pairs_times(share, twice) + 1) >> 1);
}

SIMD_INLINE void turn_and_step(const Plan *plan, size_t first,
                               uint16_t levels[SENSORS][SHORT_LANES]) {
    const Shorts left = shorts_load(levels[LEFT]);
    const Shorts middle = shorts_load(levels[MIDDLE]);
    const Shorts right = shorts_load(levels[RIGHT]);
    const Shorts number = plan->salted_lanes + (uint16_t)first;
    Shorts heading = shorts_load(plan->all.heading + first);
    Pairs way = (left > right) - (right > left) + ((left == right) & toss(number + heading));
    way &= (middle <= left) | (middle <= right);
    if (plan->crawl.urge != NULL) {
        const Pairs urge = pairs_load(plan->crawl.urge + first);
        way = urge | (way & (urge == 0));
    }
    heading += (Shorts)way * plan->turn;
    shorts_store(plan->all.heading + first, heading);
    shorts_store(plan->crawl.to_x + first,
                 shorts_load(plan->all.x + first) +
                     step_by(sine_of(heading + QUARTER_TURN), plan->step_across));
    shorts_store(plan->crawl.to_y + first,
                 shorts_load(plan->all.y + first) + step_by(sine_of(heading), plan->step_down));
}

/*
 * Tasting waits on memory and the rest on arithmetic. So three vectors are in hand at once, each at
 * another stage, and the processor does both kinds of work together.
 */
void KERNEL(slime_crawl)(const Crawl *crawl, Part blocks) {
    enum { RING = 4 };
    const Plan plan = plan_of(crawl);
    const uint16_t *trail = crawl->trail->cells;
    Cells sensors[RING][SENSORS] = {0};
    _Alignas(SIMD_BYTES) uint16_t levels[RING][SENSORS][SHORT_LANES];
    const size_t begin = (size_t)blocks.begin * (FILAMENT_BLOCK / SHORT_LANES);
    const size_t end = (size_t)blocks.end * (FILAMENT_BLOCK / SHORT_LANES);
    for (size_t vector = begin; vector < end + 2; vector++) {
        const size_t tasted = (vector - 1) % RING;
        taste(trail, &sensors[tasted][LEFT], levels[tasted][LEFT]);
        if (vector < end)
            place_sensors(&plan, vector * SHORT_LANES, sensors[vector % RING]);
        taste(trail, &sensors[tasted][MIDDLE], levels[tasted][MIDDLE]);
        if (vector >= begin + 2)
            turn_and_step(&plan, (vector - 2) * SHORT_LANES, levels[(vector - 2) % RING]);
        taste(trail, &sensors[tasted][RIGHT], levels[tasted][RIGHT]);
    }
}

SIMD_INLINE void lay(uint16_t *trail, size_t cell, uint16_t amount) {
    trail[cell] = (uint16_t)min_u32((uint32_t)trail[cell] + amount, UINT16_MAX);
}

SIMD_INLINE void lay_each(uint16_t *trail, const int32_t cells[LANES], uint16_t amount) {
#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane += 2) {
        const TwoCells two = two_cells(cells + lane);
        lay(trail, two.first, amount);
        lay(trail, two.second, amount);
    }
}

void KERNEL(slime_deposit)(const Filaments *all, Field *trail, uint16_t amount) {
    const Sides sides = sides_of(trail);
    uint16_t *levels = trail->cells;
    Cells cells[FILAMENT_BLOCK / SHORT_LANES];
    uint32_t next = 0;
    while (all->count - next >= FILAMENT_BLOCK) {
        for (size_t at = 0; at < COUNT_OF(cells); at++, next += SHORT_LANES)
            locate(&cells[at], sides, shorts_load(all->x + next), shorts_load(all->y + next));
        for (size_t at = 0; at < COUNT_OF(cells); at++) {
            lay_each(levels, cells[at].low, amount);
            lay_each(levels, cells[at].high, amount);
        }
    }
    for (; next < all->count; next++)
        lay(levels, square_cell(trail, filament_square(all, next, trail)), amount);
}
