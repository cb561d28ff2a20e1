/*
 * Each dot lies a quarter of the way from its own wash pixel to the next, in both directions. The
 * sums are in sixteenths of a level, so that after weights of 3 and 1 twice a channel fills 16
 * bits.
 */
#include "flatten_kernel.h"

#include "termarium/base/simd.h"

#include <stdlib.h>

/* A line of the wash, with two channels to a word. Its ends are repeated on either side. */
typedef struct {
    uint32_t *red_blue, *green;
} Line;

static inline uint32_t sixteenths(float level) {
    return (uint32_t)(int32_t)(level * 16 + 0.5f);
}

static void read_line(const Canvas *canvas, int32_t y, Line line) {
    const ptrdiff_t width = canvas->width / 2;
    const float *restrict wash =
        (const float *)(canvas->wash + clamp_i32(y, 0, canvas->height / 2 - 1) * width);
    uint32_t *restrict red_blue = line.red_blue + 1;
    uint32_t *restrict green = line.green + 1;
    for (ptrdiff_t x = 0; x < width; x++) {
        red_blue[x] = sixteenths(wash[4 * x]) | sixteenths(wash[4 * x + 2]) << 16;
        green[x] = sixteenths(wash[4 * x + 1]);
    }
    red_blue[-1] = red_blue[0];
    green[-1] = green[0];
    red_blue[width] = red_blue[width - 1];
    green[width] = green[width - 1];
}

static void mix_lines(const uint32_t *restrict near, const uint32_t *restrict far, ptrdiff_t count,
                      uint32_t *restrict mixed) {
    for (ptrdiff_t x = 0; x < count; x++)
        mixed[x] = 3 * near[x] + far[x];
}

/* From channels of 16 bits, in one word or a vector of them. */
#define PIXEL_OF(red_blue, green) (((red_blue) >> 8 & 0xff00ff) | ((green)&0xff00) | PIXEL_OPAQUE)

static void widen_line(const uint32_t *restrict red_blue, const uint32_t *restrict green,
                       ptrdiff_t width, uint32_t *restrict pixels) {
    for (ptrdiff_t x = 0; x < width; x++) {
        const uint32_t own_red_blue = 3 * red_blue[x + 1] + 0x800080;
        const uint32_t own_green = 3 * green[x + 1] + 0x80;
        pixels[2 * x] = PIXEL_OF(own_red_blue + red_blue[x], own_green + green[x]);
        pixels[2 * x + 1] = PIXEL_OF(own_red_blue + red_blue[x + 2], own_green + green[x + 2]);
    }
}

SIMD_INLINE Words under_ink(Words pixels, Words ink) {
    const Words alpha = (ink >> 24) + (ink >> 31);
    const Shorts share = (Shorts)(alpha | alpha << 16);
    const Shorts rest = 256 - share;
    const Words red_blue = (ink >> 16 & 0xff) | (ink & 0xff) << 16;
    return PIXEL_OF(
        (Words)((Shorts)(pixels & 0xff00ff) * rest + (Shorts)red_blue * share + 128),
        (Words)((Shorts)(pixels >> 8 & 0xff) * rest + (Shorts)(ink >> 8 & 0xff) * share + 128));
}

SIMD_INLINE void lay_ink(const uint32_t *ink, uint32_t *pixels, size_t count) {
    Words above = {0};
    Words below = {0};
    memcpy(&above, ink, count * sizeof *ink);
    if (!mask_any((Ints)above != 0))
        return;
    memcpy(&below, pixels, count * sizeof *pixels);
    below = under_ink(below, above);
    memcpy(pixels, &below, count * sizeof *pixels);
}

static void ink_row(const uint32_t *ink, size_t width, uint32_t *pixels) {
    size_t x = 0;
    for (; x + LANES <= width; x += LANES)
        lay_ink(ink + x, pixels + x, LANES);
    lay_ink(ink + x, pixels + x, width - x);
}

void KERNEL(flatten_rows)(const Canvas *canvas, RowRange rows, uint32_t *pixels) {
    enum { ABOVE, OWN, BELOW, MIXED, LINE_COUNT };
    const ptrdiff_t length = canvas->width / 2 + 2;
    uint32_t *room = memory_zeroed((size_t)length * 2 * LINE_COUNT, sizeof *room);
    Line lines[LINE_COUNT];
    for (ptrdiff_t line = 0; line < LINE_COUNT; line++)
        lines[line] = (Line){room + 2 * line * length, room + (2 * line + 1) * length};
    read_line(canvas, rows.first / 2 - 1, lines[OWN]);
    read_line(canvas, rows.first / 2, lines[BELOW]);
    for (int32_t y = rows.first; y <= rows.last; y++, pixels += canvas->width) {
        if (y % 2 == 0) {
            const Line spare = lines[ABOVE];
            lines[ABOVE] = lines[OWN];
            lines[OWN] = lines[BELOW];
            lines[BELOW] = spare;
            read_line(canvas, y / 2 + 1, spare);
        }
        /* A line's two arrays lie end to end. */
        mix_lines(lines[OWN].red_blue, lines[y % 2 ? BELOW : ABOVE].red_blue, 2 * length,
                  lines[MIXED].red_blue);
        widen_line(lines[MIXED].red_blue, lines[MIXED].green, canvas->width / 2, pixels);
        ink_row(canvas->ink + (ptrdiff_t)y * canvas->width, (size_t)canvas->width, pixels);
    }
    free(room);
}
