#pragma once

#include "termarium/base/buffer.h"
#include "termarium/gfx/swatches.h"

/* Give `rgb`, or else the swatches that were chosen for the picture, whose holes stay clear. */
typedef struct {
    int32_t width, height;
    const uint8_t *rgb;
    const Swatches *swatches;
    bool tight; /* in fewer bytes and much more time */
} PngSource;

void buffer_add_png(Buffer *out, PngSource source);
