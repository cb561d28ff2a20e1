/* A separable 3x3 box blur, then decay. Every product rounds down, so a trail does reach zero. */
#include "kernels.h"

#include "termarium/base/simd.h"

enum { THIRD = 21846 };
/* A band's scratch rows: each holds a third of a row blurred across. Three roll down it. */
enum { ROW_BELOW_BAND = 3 };

SIMD_INLINE uint16_t *scratch_row(const Blur *blur, Part band, uint32_t row) {
    return blur->rows->cells + (ptrdiff_t)(band.index * BLUR_ROWS + row) * blur->rows->width;
}

SIMD_INLINE Shorts third_of(Shorts levels) {
    return shorts_times(levels, shorts_all(THIRD));
}

SIMD_INLINE Shorts across_at(const uint16_t *cells) {
    return third_of(third_of(shorts_load(cells - 1)) + third_of(shorts_load(cells)) +
                    third_of(shorts_load(cells + 1)));
}

static uint16_t across_three(uint32_t a, uint32_t b, uint32_t c) {
    return (uint16_t)(((a * THIRD >> 16) + (b * THIRD >> 16) + (c * THIRD >> 16)) * THIRD >> 16);
}

/* A vector at each end of a row. They overlap the rest, so that nothing past the row is read. */
SIMD_INLINE void across_ends(const uint16_t *row, size_t width, uint16_t *out) {
    shorts_store(out + 1, across_at(row + 1));
    shorts_store(out + width - 1 - SHORT_LANES, across_at(row + width - 1 - SHORT_LANES));
    out[0] = across_three(row[width - 1], row[0], row[1]);
    out[width - 1] = across_three(row[width - 2], row[width - 1], row[0]);
}

static void blur_across(const Field *trail, int32_t y, uint16_t *out) {
    const size_t width = (size_t)trail->width;
    const uint16_t *row = trail->cells + (size_t)wrap_i32(y, trail->height) * width;
    across_ends(row, width, out);
    for (size_t x = SHORT_LANES; x + SHORT_LANES < width; x += SHORT_LANES)
        shorts_store(out + x, across_at(row + x));
}

void KERNEL(slime_blur_prepare)(const Blur *blur, Part rows) {
    blur_across(blur->trail, (int32_t)rows.begin - 1, scratch_row(blur, rows, 0));
    blur_across(blur->trail, (int32_t)rows.end, scratch_row(blur, rows, ROW_BELOW_BAND));
}

SIMD_INLINE void blur_down(const Blur *blur, uint16_t *const across[3], size_t row, size_t x) {
    const Shorts mean =
        shorts_load(across[2] + x) + shorts_load(across[1] + x) + shorts_load(across[0] + x);
    Shorts kept = shorts_all(blur->decay);
    if (blur->walls != NULL) {
        const Shorts lost = shorts_load(blur->light->cells + row + x) & blur->glare;
        kept = (kept - shorts_times(kept, lost)) & ~shorts_load(blur->walls->cells + row + x);
    }
    shorts_store(blur->trail->cells + row + x, shorts_times(mean, kept));
}

/* The row below is blurred across on the way, unless it is another band's. */
SIMD_INLINE void blur_row(const Blur *blur, uint16_t *const across[3], size_t y, bool last) {
    const size_t width = (size_t)blur->trail->width;
    const uint16_t *below = blur->trail->cells + (y + 1) * width;
    if (!last)
        across_ends(below, width, across[2]);
    for (size_t x = SHORT_LANES; x + SHORT_LANES < width; x += SHORT_LANES) {
        if (!last)
            shorts_store(across[2] + x, across_at(below + x));
        blur_down(blur, across, y * width, x);
    }
    blur_down(blur, across, y * width, 0);
    blur_down(blur, across, y * width, width - SHORT_LANES);
}

void KERNEL(slime_blur)(const Blur *shared, Part rows) {
    Field trail = *shared->trail;
    Blur blur = *shared;
    blur.trail = &trail;
    blur_across(&trail, (int32_t)rows.begin, scratch_row(&blur, rows, 1));
    for (uint32_t y = rows.begin, turn = 0; y < rows.end; y++, turn++) {
        uint16_t *const above = scratch_row(&blur, rows, turn % 3);
        uint16_t *const level = scratch_row(&blur, rows, (turn + 1) % 3);
        if (y + 1 < rows.end)
            blur_row(&blur, (uint16_t *[]){above, level, scratch_row(&blur, rows, (turn + 2) % 3)},
                     y, false);
        else
            blur_row(&blur, (uint16_t *[]){above, level, scratch_row(&blur, rows, ROW_BELOW_BAND)},
                     y, true);
    }
}
