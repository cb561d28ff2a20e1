#pragma once

/* The few colours that stand for a patch's. They are quick enough to choose for every one. */

#include "patch.h"

enum { MOST_REGISTERS = 255 };

typedef struct {
    uint32_t count;
    uint8_t colours[MOST_REGISTERS + 1][3]; /* in the order of a pixel's bytes */
    uint8_t *indices;                       /* of each pixel; a hole's is `count` */
    struct Bin *bins;
    struct Speck *specks; /* the pixels that are not holes */
    uint32_t speck_count;
    uint32_t *table, *live;
} Registers;

/* For patches of up to this many pixels. */
Registers registers_open(size_t area);
void registers_close(Registers *registers);
/* `most` is at least 8. A `hasty` choice takes less care over the edges of things. */
void registers_choose(Registers *registers, const Patch *patch, uint32_t most, bool hasty);
/* Puts the patch's pixels, as the registers show them, from `corner` on. */
void registers_paint(const Registers *registers, uint32_t *corner, ptrdiff_t stride);
