#include "flashes.h"

#include <stdlib.h>

/* Luminance is measured over patches of half a cell, which are about square. */
enum { FULL_LIGHT = 1 << 14, LEAST_SWING = FULL_LIGHT / 10, HARMLESS_FROM = FULL_LIGHT * 8 / 10 };
/* WCAG's field is 341 by 256 pixels, and a cell is taken as 8 by 16. */
enum { FIELD_WIDTH = 42, FIELD_HEIGHT = 32, FIELD_AREA = FIELD_WIDTH * FIELD_HEIGHT };
/* A flash is two turns of brightness, so this allows three. */
enum { MOST_TURNS = 6 };

/* Shares of a field. The second is short of a quarter, since a link may bunch frames together. */
#define SLOWED_FROM 0.13
#define REFUSED_FROM 0.2
/* In seconds. Frames as far apart as the first cannot flash three times a second. */
#define WIDEST_GAP 0.2
#define GAP_HALF_LIFE 3.0

/* A patch turns when its luminance has swung far enough back from its last peak or trough. */
typedef struct {
    int16_t peak, trough; /* since it last turned */
    int8_t heading;       /* of that turn: 1 for brighter, -1 for darker, 0 for unknown */
} Swing;

typedef struct {
    double times[MOST_TURNS]; /* the latest first */
} Turns;

struct FlashGuard {
    Rect area;
    int32_t width, height; /* in patches */
    int16_t *lights;       /* of the frame in hand */
    Swing *swings;
    Turns *turns;
    double *flashing_until; /* when each patch will no longer have too many turns in a second */
    uint32_t *sums;         /* of the flashing patches above and to the left of each corner */
    double admitted, gap;
    float reds[256], greens[256], blues[256]; /* the light of each level */
};

FlashGuard *flash_guard_create(Rect area) {
    FlashGuard *guard = memory_zeroed(1, sizeof *guard);
    guard->area = area;
    guard->width = max_i32(area.width, 0);
    guard->height = 2 * max_i32(area.height, 0);
    const size_t patches = (size_t)guard->width * (size_t)guard->height;
    guard->lights = memory_zeroed(patches, sizeof *guard->lights);
    guard->swings = memory_zeroed(patches, sizeof *guard->swings);
    guard->turns = memory_zeroed(patches, sizeof *guard->turns);
    guard->flashing_until = memory_zeroed(patches, sizeof *guard->flashing_until);
    guard->sums =
        memory_zeroed((size_t)(guard->width + 1) * (size_t)(guard->height + 1), sizeof(uint32_t));
    for (size_t patch = 0; patch < patches; patch++) {
        for (uint32_t turn = 0; turn < MOST_TURNS; turn++)
            guard->turns[patch].times[turn] = -INFINITY;
    }
    for (int32_t level = 0; level < 256; level++) {
        guard->reds[level] = FULL_LIGHT * rgb_luminance(rgb_make(level, 0, 0));
        guard->greens[level] = FULL_LIGHT * rgb_luminance(rgb_make(0, level, 0));
        guard->blues[level] = FULL_LIGHT * rgb_luminance(rgb_make(0, 0, level));
    }
    return guard;
}

void flash_guard_destroy(FlashGuard *guard) {
    if (guard == NULL)
        return;
    free(guard->lights);
    free(guard->swings);
    free(guard->turns);
    free(guard->flashing_until);
    free(guard->sums);
    free(guard);
}

static inline float light_of(const FlashGuard *guard, Rgb colour) {
    return guard->reds[rgb_red(colour)] + guard->greens[rgb_green(colour)] +
           guard->blues[rgb_blue(colour)];
}

/* From four pixels, one in each quarter. */
static float light_of_pixels(const FlashGuard *guard, const Image *image, int32_t x, int32_t y,
                             int32_t half) {
    const CellSize cell = image->graphics.cell;
    const uint32_t *corner = image_cell(image, x, y);
    float sum = 0;
    for (int32_t sample = 0; sample < 4; sample++) {
        const int32_t down = (4 * half + sample / 2 * 2 + 1) * cell.height / 8;
        const int32_t across = (sample % 2 * 2 + 1) * cell.width / 4;
        /* Swapping red and blue is its own inverse. */
        sum += light_of(guard, pixel_from(corner[down * image->stride + across]));
    }
    return sum / 4;
}

static void read_lights(FlashGuard *guard, const Screen *frame) {
    const Rect area = guard->area;
    for (int32_t y = 0; y < area.height; y++) {
        int16_t *upper = guard->lights + (ptrdiff_t)2 * y * guard->width;
        int16_t *lower = upper + guard->width;
        for (int32_t x = 0; x < area.width; x++) {
            const Cell *cell = screen_cell(frame, area.x + x, area.y + y);
            if (cell->flags & CELL_PIXELS) {
                upper[x] =
                    (int16_t)light_of_pixels(guard, &frame->image, area.x + x, area.y + y, 0);
                lower[x] =
                    (int16_t)light_of_pixels(guard, &frame->image, area.x + x, area.y + y, 1);
                continue;
            }
            /* Braille and letters ink at most half of the dots that they stand for. */
            const bool fine = cell->glyph < 0x7f || cell->glyph >> 8 == GLYPH_BRAILLE >> 8;
            const float back = light_of(guard, cell->back);
            const float dot = (light_of(guard, cell->fore) - back) * (fine ? 0.125f : 0.25f);
            upper[x] = (int16_t)(back + dot * (float)dot_count(cell->dots & DOTS_UPPER));
            lower[x] = (int16_t)(back + dot * (float)dot_count(cell->dots & DOTS_LOWER));
        }
    }
}

/* The heading of the turn that this light makes, or 0 for none. */
static inline int8_t turn_made(Swing swing, int16_t light) {
    if (swing.heading <= 0 && light - swing.trough >= LEAST_SWING && swing.trough < HARMLESS_FROM)
        return 1;
    if (swing.heading >= 0 && swing.peak - light >= LEAST_SWING && light < HARMLESS_FROM)
        return -1;
    return 0;
}

/* The share that would be flashing, in the worst field, if the frame in hand were shown. */
static double flashing_share(FlashGuard *guard, double now) {
    const ptrdiff_t stride = guard->width + 1;
    uint32_t most = 0;
    size_t patch = 0;
    for (int32_t y = 1; y <= guard->height; y++) {
        uint32_t *sums = guard->sums + y * stride;
        const uint32_t *top = guard->sums + max_i32(y - FIELD_HEIGHT, 0) * stride;
        uint32_t in_row = 0;
        for (int32_t x = 1; x <= guard->width; x++, patch++) {
            in_row += guard->flashing_until[patch] > now ||
                      (turn_made(guard->swings[patch], guard->lights[patch]) != 0 &&
                       guard->turns[patch].times[MOST_TURNS - 1] + 1 > now);
            sums[x] = sums[x - stride] + in_row;
            const int32_t left = max_i32(x - FIELD_WIDTH, 0);
            most = max_u32(most, sums[x] - sums[left] - top[x] + top[left]);
        }
    }
    return (double)most / FIELD_AREA;
}

static void count_turns(FlashGuard *guard, double now) {
    for (int32_t patch = 0; patch < guard->width * guard->height; patch++) {
        const int16_t light = guard->lights[patch];
        Swing *swing = &guard->swings[patch];
        const int8_t heading = turn_made(*swing, light);
        if (heading == 0) {
            swing->peak = (int16_t)max_i32(swing->peak, light);
            swing->trough = (int16_t)min_i32(swing->trough, light);
            continue;
        }
        *swing = (Swing){light, light, heading};
        double *times = guard->turns[patch].times;
        guard->flashing_until[patch] = times[MOST_TURNS - 1] + 1;
        for (uint32_t turn = MOST_TURNS - 1; turn > 0; turn--)
            times[turn] = times[turn - 1];
        times[0] = now;
    }
}

bool flash_guard_ready(const FlashGuard *guard, double now) {
    return now >= guard->admitted + guard->gap;
}

bool flash_guard_admit(FlashGuard *guard, const Screen *frame, double now) {
    read_lights(guard, frame);
    const double share = flashing_share(guard, now);
    const double nearness = clamp_d((share - SLOWED_FROM) / (REFUSED_FROM - SLOWED_FROM), 0, 1);
    if (share >= REFUSED_FROM) {
        guard->gap = WIDEST_GAP;
        return false;
    }
    /* It narrows slowly, or the picture would come in bursts. */
    const double narrowed =
        guard->gap * exp2(-fmin(now - guard->admitted, WIDEST_GAP) / GAP_HALF_LIFE);
    guard->gap = fmax(narrowed, nearness * WIDEST_GAP);
    guard->admitted = now;
    count_turns(guard, now);
    return true;
}

void flash_guard_restart(FlashGuard *guard, const Screen *frame) {
    read_lights(guard, frame);
    for (int32_t patch = 0; patch < guard->width * guard->height; patch++)
        guard->swings[patch] = (Swing){guard->lights[patch], guard->lights[patch], 0};
}
