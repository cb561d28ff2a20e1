#pragma once

#include "termarium/base/engine.h"
#include "termarium/term/screen.h"

/* In cells. */
enum { LONGEST_TILE_SIDE = 16 };

/* Pixels for a part of a tile. Those that are 0 are holes, which leave what is there. */
typedef struct {
    uint32_t tile;
    Rect cells;            /* on the screen */
    int32_t left, top;     /* in pixels, from the tile's corner */
    int32_t width, height; /* in pixels */
    uint32_t *pixels;      /* with MAX_LANES to spare */
} Patch;

/* Every array has MAX_LANES to spare at its end. */
typedef struct {
    const uint32_t *wanted;
    uint32_t *shown;
    ptrdiff_t stride; /* of both */
    int32_t width, height;
    uint8_t tolerance; /* in levels of any one channel */
    uint32_t *changes; /* `width` by `height` */
    int32_t *columns;  /* the changes in each */
} Comparison;

/*
 * Copies the pixels that are too far wrong to `shown` and to `changes`, with holes for the rest.
 * Returns the rows that have any.
 */
typedef RowRange CompareKernel(const Comparison *comparison);
KERNEL_DECLARE(CompareKernel, compare_pixels);
