/* A separable 3x3 box blur, then decay. Every product rounds down, so a trail does reach zero. */
#include "kernels.h"

#include "termarium/base/simd.h"

enum { THIRD = 21846 };
/* A band's scratch rows: the first three roll down it. */
enum { ROW_BELOW_BAND = 3 };

SIMD_INLINE uint16_t *scratch_row(const Blur *blur, Part band, uint32_t row) {
    return blur->rows->cells + (ptrdiff_t)(band.index * BLUR_ROWS + row) * blur->rows->width;
}

SIMD_INLINE Shorts third_at(const uint16_t *cells) {
    return shorts_times(shorts_load(cells), shorts_all(THIRD));
}

SIMD_INLINE Shorts mean_of(const uint16_t *a, const uint16_t *b, const uint16_t *c) {
    return third_at(a) + third_at(b) + third_at(c);
}

static uint16_t mean_of_three(uint32_t a, uint32_t b, uint32_t c) {
    return (uint16_t)((a * THIRD >> 16) + (b * THIRD >> 16) + (c * THIRD >> 16));
}

/* The last vector overlaps the one before, so that nothing past the row is read. */
static void blur_across(const Field *trail, int32_t y, uint16_t *out) {
    const int32_t width = trail->width;
    const uint16_t *row = trail->cells + (ptrdiff_t)wrap_i32(y, trail->height) * width;
    const int32_t last = width - 1 - SHORT_LANES;
    for (int32_t x = 1; x < last; x += SHORT_LANES)
        shorts_store(out + x, mean_of(row + x - 1, row + x, row + x + 1));
    shorts_store(out + last, mean_of(row + last - 1, row + last, row + last + 1));
    out[0] = mean_of_three(row[width - 1], row[0], row[1]);
    out[width - 1] = mean_of_three(row[width - 2], row[width - 1], row[0]);
}

void KERNEL(slime_blur_prepare)(const Blur *blur, Part rows) {
    blur_across(blur->trail, (int32_t)rows.begin - 1, scratch_row(blur, rows, 0));
    blur_across(blur->trail, (int32_t)rows.end, scratch_row(blur, rows, ROW_BELOW_BAND));
}

SIMD_INLINE void blur_down(const Blur *blur, const uint16_t *const across[3], size_t row,
                           size_t x) {
    Shorts kept = shorts_all(blur->decay);
    if (blur->walls != NULL) {
        const Shorts lost = shorts_load(blur->light->cells + row + x) & blur->glare;
        kept = (kept - shorts_times(kept, lost)) & ~shorts_load(blur->walls->cells + row + x);
    }
    shorts_store(blur->trail->cells + row + x,
                 shorts_times(mean_of(across[0] + x, across[1] + x, across[2] + x), kept));
}

void KERNEL(slime_blur)(const Blur *shared, Part rows) {
    Field trail = *shared->trail;
    Blur blur = *shared;
    blur.trail = &trail;
    const size_t last = (size_t)trail.width - SHORT_LANES;
    blur_across(&trail, (int32_t)rows.begin, scratch_row(&blur, rows, 1));
    for (uint32_t y = rows.begin, turn = 0; y < rows.end; y++, turn++) {
        uint16_t *below =
            scratch_row(&blur, rows, y + 1 < rows.end ? (turn + 2) % 3 : ROW_BELOW_BAND);
        if (y + 1 < rows.end)
            blur_across(&trail, (int32_t)y + 1, below);
        const uint16_t *const across[] = {scratch_row(&blur, rows, turn % 3),
                                          scratch_row(&blur, rows, (turn + 1) % 3), below};
        const size_t row = y * (size_t)trail.width;
        for (size_t x = 0; x < last; x += SHORT_LANES)
            blur_down(&blur, across, row, x);
        blur_down(&blur, across, row, last);
    }
}
