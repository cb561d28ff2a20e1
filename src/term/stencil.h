#pragma once

#include "mosaic.h"

#include <string.h>

/* One cell of a crisp canvas. The sets of dots have a bit for each, across and then down. */
typedef struct {
    uint32_t inks[8];
    uint32_t fine, solid;
    uint32_t letter; /* as ink, or 0 */
    Tint upper, lower;
} Stencil;

/* False if there is no ink. */
static inline bool stencil_read(const Canvas *canvas, int32_t column, int32_t row,
                                Stencil *stencil) {
    const ptrdiff_t width = canvas->width;
    const uint32_t *ink = canvas->ink + 4 * width * row + 2 * (ptrdiff_t)column;
    stencil->upper = canvas->wash[row * width + column];
    stencil->lower = canvas->wash[row * width + column + width / 2];
    uint64_t pairs[4];
    for (ptrdiff_t y = 0; y < 4; y++)
        memcpy(&pairs[y], ink + y * width, sizeof *pairs);
    if ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0)
        return false;
    memcpy(stencil->inks, pairs, sizeof pairs);
    stencil->fine = stencil->solid = stencil->letter = 0;
    for (uint32_t dot = 0; dot < 8; dot++) {
        const uint32_t value = stencil->inks[dot];
        if (value >= INK_FINE)
            stencil->fine |= 1u << dot;
        else if (value >= INK_SOLID)
            stencil->solid |= 1u << dot;
        else
            stencil->letter = max_u32(stencil->letter, value);
    }
    return true;
}

Tile stencil_tile(const Stencil *stencil, Look look);
