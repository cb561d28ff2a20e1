#include "patch.h"

#include "termarium/base/simd.h"

typedef uint8_t Bytes __attribute__((vector_size(SIMD_BYTES)));

SIMD_INLINE Ints too_far(Ints a, Ints b, uint8_t tolerance) {
    const Bytes below = (Bytes)((Bytes)a < (Bytes)b);
    const Bytes gap = (((Bytes)a - (Bytes)b) ^ below) - below;
    return (Ints)(gap > tolerance) != 0;
}

RowRange KERNEL(compare_pixels)(const Comparison *comparison) {
    const Comparison own = *comparison;
    RowRange rows = {own.height, -1};
    Ints lanes = {0};
    for (int32_t lane = 0; lane < LANES; lane++)
        lanes[lane] = lane;
    memset(own.columns, 0, (size_t)own.width * sizeof *own.columns);
    for (int32_t y = 0; y < own.height; y++) {
        const int32_t *wanted = (const int32_t *)own.wanted + y * own.stride;
        int32_t *shown = (int32_t *)own.shown + y * own.stride;
        int32_t *changes = (int32_t *)own.changes + (ptrdiff_t)y * own.width;
        Ints any = {0};
        for (int32_t x = 0; x < own.width; x += LANES) {
            const Ints now = ints_load(wanted + x);
            const Ints before = ints_load(shown + x);
            Ints wrong = too_far(now, before, own.tolerance);
            if (x + LANES > own.width)
                wrong &= lanes < own.width - x;
            ints_store(changes + x, now & wrong);
            ints_store(shown + x, ints_choose(wrong, now, before));
            ints_store(own.columns + x, ints_load(own.columns + x) - wrong);
            any |= wrong;
        }
        if (mask_any(any))
            rows = (RowRange){min_i32(rows.first, y), y};
    }
    return rows;
}
