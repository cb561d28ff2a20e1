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

/* The cells of a block's even and odd filaments. */
typedef struct {
    int32_t even[FILAMENT_BLOCK / 2], odd[FILAMENT_BLOCK / 2];
} Cells;

typedef struct {
    Shorts width, height;
} Sides;

SIMD_INLINE Sides sides_of(const Field *plate) {
    return (Sides){shorts_all((uint16_t)plate->width), shorts_all((uint16_t)plate->height)};
}

SIMD_INLINE void locate(Cells *cells, uint32_t at, Sides sides, Shorts x, Shorts y) {
    const Words columns = (Words)shorts_times(x, sides.width);
    const Pairs rows = (Pairs)shorts_times(y, sides.height);
    ints_store(cells->even + at / 2,
               pairs_dot(rows, (Pairs)((Words)sides.width >> 16)) + (Ints)(columns & 0xffff));
    ints_store(cells->odd + at / 2,
               pairs_dot(rows, (Pairs)((Words)sides.width << 16)) + (Ints)(columns >> 16));
}

SIMD_INLINE void taste(const uint16_t *trail, const Cells *cells, uint16_t *levels) {
#pragma GCC unroll 4
    for (size_t pair = 0; pair < FILAMENT_BLOCK / 2; pair++) {
        const uint32_t both = trail[cells->even[pair]] | (uint32_t)trail[cells->odd[pair]] << 16;
        memcpy(levels + 2 * pair, &both, sizeof both);
    }
}

enum { LEFT, MIDDLE, RIGHT, SENSORS };

SIMD_INLINE void place_sensors(const Crawl *crawl, uint32_t first, Cells *sensors) {
    const Filaments all = *crawl->all;
    const Sides sides = sides_of(crawl->trail);
    const Reach across = sensors_along(crawl, crawl->trail->width);
    const Reach down = sensors_along(crawl, crawl->trail->height);
    for (uint32_t at = 0; at < FILAMENT_BLOCK; at += SHORT_LANES) {
        const Shorts x = shorts_load(all.x + first + at);
        const Shorts y = shorts_load(all.y + first + at);
        const Shorts heading = shorts_load(all.heading + first + at);
        const Pairs sine = sine_of(heading);
        const Pairs cosine = sine_of(heading + QUARTER_TURN);
        locate(&sensors[MIDDLE], at, sides, x + (Shorts)pairs_times(cosine, across.ahead),
               y + (Shorts)pairs_times(sine, down.ahead));
        const Shorts flank_x = x + (Shorts)pairs_times(cosine, across.flank_ahead);
        const Shorts flank_y = y + (Shorts)pairs_times(sine, down.flank_ahead);
        const Shorts aside_x = (Shorts)pairs_times(sine, across.flank_aside);
        const Shorts aside_y = (Shorts)pairs_times(cosine, down.flank_aside);
        locate(&sensors[LEFT], at, sides, flank_x + aside_x, flank_y - aside_y);
        locate(&sensors[RIGHT], at, sides, flank_x - aside_x, flank_y + aside_y);
    }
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

SIMD_INLINE void turn_and_step(const Crawl *shared, uint32_t first,
                               uint16_t levels[SENSORS][FILAMENT_BLOCK]) {
    const Crawl crawl = *shared;
    const Filaments all = *crawl.all;
    const Shorts turn = shorts_all((uint16_t)(crawl.turn_angle * 65536));
    const Pairs across = reach_of(2 * crawl.step_size, crawl.trail->width);
    const Pairs down = reach_of(2 * crawl.step_size, crawl.trail->height);
    Shorts number = {0};
    for (uint16_t lane = 0; lane < SHORT_LANES; lane++)
        number[lane] = lane;
    number += (uint16_t)(first + crawl.salt);
    for (uint32_t at = 0; at < FILAMENT_BLOCK; at += SHORT_LANES, number += SHORT_LANES) {
        const uint32_t index = first + at;
        const Shorts left = shorts_load(levels[LEFT] + at);
        const Shorts middle = shorts_load(levels[MIDDLE] + at);
        const Shorts right = shorts_load(levels[RIGHT] + at);
        Shorts heading = shorts_load(all.heading + index);
        Pairs way = (left > right) - (right > left) + ((left == right) & toss(number + heading));
        way &= (middle <= left) | (middle <= right);
        if (crawl.urge != NULL) {
            const Pairs urge = pairs_load(crawl.urge + index);
            way = urge | (way & (urge == 0));
        }
        heading += (Shorts)way * turn;
        shorts_store(all.heading + index, heading);
        shorts_store(crawl.to_x + index,
                     shorts_load(all.x + index) + step_by(sine_of(heading + QUARTER_TURN), across));
        shorts_store(crawl.to_y + index,
                     shorts_load(all.y + index) + step_by(sine_of(heading), down));
    }
}

void KERNEL(slime_crawl)(const Crawl *crawl, Part blocks) {
    _Alignas(SIMD_BYTES) Cells sensors[SENSORS];
    _Alignas(SIMD_BYTES) uint16_t levels[SENSORS][FILAMENT_BLOCK];
    for (uint32_t block = blocks.begin; block < blocks.end; block++) {
        place_sensors(crawl, block * FILAMENT_BLOCK, sensors);
        for (uint32_t sensor = 0; sensor < SENSORS; sensor++)
            taste(crawl->trail->cells, &sensors[sensor], levels[sensor]);
        turn_and_step(crawl, block * FILAMENT_BLOCK, levels);
    }
}

SIMD_INLINE void lay(uint16_t *trail, const int32_t *cells, uint32_t count, uint16_t amount) {
#pragma GCC unroll 4
    for (uint32_t index = 0; index < count; index++)
        trail[cells[index]] = (uint16_t)min_u32((uint32_t)trail[cells[index]] + amount, UINT16_MAX);
}

void KERNEL(slime_deposit)(const Filaments *all, Field *trail, uint16_t amount) {
    const Sides sides = sides_of(trail);
    _Alignas(SIMD_BYTES) Cells cells;
    for (uint32_t first = 0; first < all->count; first += FILAMENT_BLOCK) {
        const uint32_t count = min_u32(all->count - first, FILAMENT_BLOCK);
        for (uint32_t at = 0; at < FILAMENT_BLOCK; at += SHORT_LANES)
            locate(&cells, at, sides, shorts_load(all->x + first + at),
                   shorts_load(all->y + first + at));
        lay(trail->cells, cells.even, (count + 1) / 2, amount);
        lay(trail->cells, cells.odd, count / 2, amount);
    }
}
