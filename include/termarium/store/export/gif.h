#pragma once

/* A looping GIF, made in memory. Each frame holds only what has changed enough to be seen. */

#include "termarium/gfx/swatches.h"
#include "termarium/store/export/pictures.h"

/* Adds some of a frame's pixels to those from which the colours will be chosen. */
void gif_sample(Buffer *samples, Pixels pixels);

/* Start with only the first three. */
typedef struct {
    const Buffer *samples; /* of at least one frame */
    uint32_t frame_rate;
    int32_t tolerance; /* levels by which a pixel may be off, where that saves bytes */

    Buffer bytes;
    struct GifFileType *file;
    Swatches swatches;
    uint32_t *shown;  /* the colour that a player has at each pixel */
    uint8_t *nearest; /* each colour's swatch plus one, as far as it has been asked for */
    uint32_t frames;
    bool failed;
} Gif;

/* All frames are of one size. */
void gif_add(Gif *gif, Pixels pixels);
/* Frees all but the bytes, which are then a whole file. */
bool gif_finish(Gif *gif, Error *error);
