#pragma once

/*
 * GIF packs pixels as phrases that it has met before. This keeps the same phrase book as the packer
 * will, and of all the ways to spell a frame that look right, takes the one with long phrases.
 */

#include "termarium/store/export/swatches.h"

/* The one symbol of the 256 that is no swatch. */
enum { UNCHANGED = MOST_SWATCHES };

/* A pixel to be spelled. Gaps are those of colour_gap. */
typedef struct {
    uint8_t colour[3], nearest;
    int32_t allowed;     /* the widest gap to a swatch */
    int32_t gap_if_left; /* negative if it may not be left unchanged */
} Want;

void phrases_spell(const Swatches *swatches, const Want *wants, size_t count, uint8_t *symbols);
