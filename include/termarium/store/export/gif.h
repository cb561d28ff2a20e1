#pragma once

/* A looping GIF, made in memory. Each frame holds only what has changed enough to be seen. */

#include "termarium/store/export/swatches.h"

/* Start with only the first three. */
typedef struct {
    Swatches *swatches;
    uint32_t frame_rate;
    int32_t tolerance; /* levels by which a pixel may be off, where that saves bytes */

    Buffer bytes;
    struct GifFileType *file;
    uint8_t *shown; /* the swatch that a player has at each pixel */
    uint32_t frames;
    bool failed;
} Gif;

/* All frames are of one size. */
void gif_add(Gif *gif, Pixels pixels);
/* Frees all but the bytes, which are then a whole file. */
bool gif_finish(Gif *gif, Error *error);
