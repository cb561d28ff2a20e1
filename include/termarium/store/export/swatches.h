#pragma once

/* The few colours that best stand for those of some pictures. */

#include "termarium/store/export/pictures.h"

enum { MOST_SWATCHES = 255 };

/* Start from {0}. */
typedef struct {
    struct ColourBin *bins; /* of all that has been seen */
    uint32_t count;
    uint8_t colours[MOST_SWATCHES][3];
    uint8_t *nearest; /* each colour's swatch plus one, as far as it has been asked for */
} Swatches;

void swatches_see(Swatches *swatches, Pixels pixels);
/* Call once, after at least one picture has been seen. */
void swatches_choose(Swatches *swatches);
uint8_t swatches_nearest(Swatches *swatches, const uint8_t colour[3]);
void swatches_free(Swatches *swatches);

/* Squared, in levels. */
static inline int32_t colour_gap(const uint8_t a[3], const uint8_t b[3]) {
    const int32_t red = a[0] - b[0];
    const int32_t green = a[1] - b[1];
    const int32_t blue = a[2] - b[2];
    return red * red + green * green + blue * blue;
}
