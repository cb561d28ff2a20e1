/* Canvas to cells: braille where there is ink, half-blocks elsewhere. */
#include "termarium/term/screen.h"

static const uint8_t dot_bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

/* What the canvas holds under one cell. */
typedef struct {
    Tint upper, lower;
    Tint ink; /* the mean of the inked dots */
    uint16_t dots;
} Patch;

static Patch patch_at(const Canvas *canvas, int32_t column, int32_t row) {
    const ptrdiff_t width = canvas->width;
    const Tint *wash = canvas->wash + row * width + column;
    const uint32_t *ink = canvas->ink + 4 * width * row + 2 * (ptrdiff_t)column;
    Patch patch = {.upper = wash[0], .lower = wash[width / 2]};
    uint32_t any = 0;
    for (ptrdiff_t y = 0; y < 4; y++)
        any |= ink[y * width] | ink[y * width + 1];
    if (any == 0)
        return patch;
    float count = 0;
    for (ptrdiff_t dot = 0; dot < 8; dot++) {
        const uint32_t value = ink[dot / 2 * width + dot % 2];
        if (value != 0) {
            patch.dots |= dot_bits[dot / 2][dot % 2];
            patch.ink += tint_from(value);
            count++;
        }
    }
    patch.ink /= count;
    return patch;
}

/* The darker half is always the background, which lets more cells share one. */
static Cell half_blocks(Tint upper, Tint lower) {
    const Rgb top = rgb_from(upper);
    const Rgb bottom = rgb_from(lower);
    if (top == bottom)
        return (Cell){.glyph = ' ', .fore = top, .back = top};
    if (rgb_green(top) > rgb_green(bottom))
        return (Cell){.glyph = GLYPH_UPPER_HALF, .fore = top, .back = bottom, .dots = DOTS_UPPER};
    return (Cell){.glyph = GLYPH_LOWER_HALF, .fore = bottom, .back = top, .dots = DOTS_LOWER};
}

static Cell cell_for(const Patch *patch) {
    if (patch->dots == 0)
        return half_blocks(patch->upper, patch->lower);
    return (Cell){.glyph = GLYPH_BRAILLE + patch->dots,
                  .fore = rgb_from(patch->ink),
                  .back = rgb_from((patch->upper + patch->lower) / 2),
                  .dots = patch->dots};
}

void screen_put_canvas(Screen *screen, int32_t x, int32_t y, const Canvas *canvas) {
    const int32_t columns = min_i32(canvas->width / 2, screen->columns - x);
    const int32_t rows = min_i32(canvas->height / 4, screen->rows - y);
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < columns; column++) {
            const Patch patch = patch_at(canvas, column, row);
            *screen_cell(screen, x + column, y + row) = cell_for(&patch);
        }
    }
}
