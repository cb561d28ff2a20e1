#pragma once

#include "mosaic.h"

#include <string.h>

/* One cell of a crisp canvas. The sets of dots have a bit for each, across and then down. */
typedef struct {
    uint32_t inks[8];
    uint32_t fine, solid, letters;
    Tint upper, lower;
} Stencil;

/* The ink of a cell, two dots to a word. */
static inline void stencil_pairs(const Canvas *canvas, int32_t column, int32_t row,
                                 uint64_t pairs[4]) {
    const ptrdiff_t width = canvas->width;
    const uint32_t *ink = canvas->ink + 4 * width * row + 2 * (ptrdiff_t)column;
#pragma GCC unroll 4
    for (ptrdiff_t y = 0; y < 4; y++)
        memcpy(&pairs[y], ink + y * width, sizeof *pairs);
}

static inline bool stencil_has_ink(const Canvas *canvas, int32_t column, int32_t row) {
    uint64_t pairs[4];
    stencil_pairs(canvas, column, row, pairs);
    return (pairs[0] | pairs[1] | pairs[2] | pairs[3]) != 0;
}

static inline void stencil_read(const Canvas *canvas, int32_t column, int32_t row,
                                Stencil *stencil) {
    const ptrdiff_t width = canvas->width;
    stencil->upper = canvas->wash[row * width + column];
    stencil->lower = canvas->wash[row * width + column + width / 2];
    uint64_t pairs[4];
    stencil_pairs(canvas, column, row, pairs);
    memcpy(stencil->inks, pairs, sizeof pairs);
    /* Four dots at a time: the fine go in the first byte, the solid in the next, then letters. */
    typedef uint32_t Inks __attribute__((vector_size(16)));
    Inks kinds = {0};
    for (uint32_t half = 0; half < 2; half++) {
        Inks inks;
        memcpy(&inks, pairs + 2 * (size_t)half, sizeof inks);
        const WholeTint alpha = (WholeTint)(inks >> 24);
        const Inks bits = (Inks){1, 2, 4, 8} << 4 * half;
        kinds |= ((Inks)(alpha == INK_FINE >> 24) & bits) |
                 ((Inks)(alpha == INK_SOLID >> 24) & bits << 8) |
                 ((Inks)((WholeTint)inks > 0) & bits << 16);
    }
    const uint32_t all = kinds[0] | kinds[1] | kinds[2] | kinds[3];
    stencil->fine = all & 0xff;
    stencil->solid = all >> 8 & 0xff;
    stencil->letters = all >> 16;
}

Tile stencil_tile(const Stencil *stencil, Look look);
