#pragma once

/* The few colours that stand for a patch's in sixel. It is quick enough to redo for every one. */

#include "patch.h"

enum { MOST_REGISTERS = 255, REGISTER_HOLE = 255 };

typedef struct {
    uint32_t count;
    uint8_t colours[MOST_REGISTERS + 1][3];
    uint8_t *indices; /* of each pixel */
    struct Bin *bins;
    uint32_t *bin_of_pixel, *table, *live;
} Registers;

/* For patches of up to this many pixels. */
Registers registers_open(size_t area);
void registers_close(Registers *registers);
/* `most` is at least 8. */
void registers_choose(Registers *registers, const Patch *patch, uint32_t most);
