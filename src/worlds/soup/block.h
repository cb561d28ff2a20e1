#pragma once

/* A rectangle of a grid's cells, which may run on past either seam. */

#include "termarium/world/space/grid.h"

typedef struct {
    int32_t first, count;
} Stretch;

typedef struct {
    const Grid *grid;
    Stretch columns, rows;
} Block;

/* Points in the grid's order. */
typedef struct {
    uint32_t begin, end;
} Strip;

/* A row has two strips if the seam cuts it. */
static inline int32_t block_strip_count(const Block *block) {
    return block->rows.count *
           (block->columns.first + block->columns.count > block->grid->columns ? 2 : 1);
}

static inline Strip block_strip(const Block *block, int32_t strip) {
    const Grid *grid = block->grid;
    const bool past_seam = strip >= block->rows.count;
    const int32_t row = block->rows.first + strip - (past_seam ? block->rows.count : 0);
    const uint32_t *starts = grid->starts + (ptrdiff_t)(row % grid->rows) * grid->columns;
    const int32_t end = block->columns.first + block->columns.count;
    return past_seam ? (Strip){starts[0], starts[end - grid->columns]}
                     : (Strip){starts[block->columns.first], starts[min_i32(end, grid->columns)]};
}
