#pragma once

/* The few colours that stand for a picture's. They are quick enough to choose for every frame. */

#include "termarium/gfx/colour.h"

enum { MOST_SWATCHES = 255 };

typedef struct {
    uint32_t count;
    uint8_t colours[MOST_SWATCHES + 1][3]; /* in the order of a pixel's bytes */
    uint8_t *indices;                      /* of each pixel; a hole's is `count` */
    struct Bin *bins;
    struct Speck *specks; /* the pixels that are not holes */
    uint32_t speck_count, first_bin_count;
    uint32_t *table, *live;
} Swatches;

/* For pictures of up to this many pixels. */
Swatches swatches_open(size_t area);
void swatches_close(Swatches *swatches);
/*
 * Pixels that are 0 are holes, and the last row is read up to a multiple of four. `most` is at
 * least 8. A `hasty` choice takes less care over the edges of things.
 */
void swatches_choose(Swatches *swatches, const uint32_t *pixels, int32_t width, int32_t height,
                     uint32_t most, bool hasty);
/* Puts the pixels, as the swatches show them, from `corner` on. */
void swatches_paint(const Swatches *swatches, uint32_t *corner, ptrdiff_t stride);
/* Slowly betters the chosen colours, for use with swatches_nearest. `indices` then do not hold. */
void swatches_refine(Swatches *swatches);
uint8_t swatches_nearest(const Swatches *swatches, const uint8_t colour[3]);

/* Squared, in levels. */
static inline int32_t colour_gap(const uint8_t a[3], const uint8_t b[3]) {
    const int32_t red = a[0] - b[0];
    const int32_t green = a[1] - b[1];
    const int32_t blue = a[2] - b[2];
    return red * red + green * green + blue * blue;
}
