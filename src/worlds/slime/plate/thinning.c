#include "worlds/slime/slime.h"

#include <stdlib.h>

/* Squares so small that each holds one kept point at most, and any rival is within two of it. */
typedef struct {
    uint32_t *holder; /* its index + 1, or 0 */
    int32_t width, height;
} Sieve;

static bool has_rival(const Sieve *sieve, const Point *points, Point point, Square at,
                      float spacing) {
    for (int32_t y = max_i32(at.y - 2, 0); y <= min_i32(at.y + 2, sieve->height - 1); y++) {
        for (int32_t x = max_i32(at.x - 2, 0); x <= min_i32(at.x + 2, sieve->width - 1); x++) {
            const uint32_t holder = sieve->holder[y * sieve->width + x];
            if (holder > 0 && length_of((Point){points[holder - 1].x - point.x,
                                                points[holder - 1].y - point.y}) < spacing)
                return true;
        }
    }
    return false;
}

uint32_t points_thin(const Point *points, uint32_t count, Point span, float spacing,
                     uint32_t *kept) {
    const float side = 0.7f * spacing;
    Sieve sieve = {NULL, (int32_t)(span.x / side) + 1, (int32_t)(span.y / side) + 1};
    sieve.holder = memory_zeroed((size_t)sieve.width * (size_t)sieve.height, sizeof *sieve.holder);
    uint32_t total = 0;
    for (uint32_t index = 0; index < count; index++) {
        const Square at = {(int32_t)(points[index].x / side), (int32_t)(points[index].y / side)};
        uint32_t *holder = &sieve.holder[at.y * sieve.width + at.x];
        if (*holder > 0 || has_rival(&sieve, points, points[index], at, spacing))
            continue;
        *holder = index + 1;
        if (kept != NULL)
            kept[total] = index;
        total++;
    }
    free(sieve.holder);
    return total;
}
