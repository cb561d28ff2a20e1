#pragma once

/*
 * Plankton and light. Each is a stock in every square of a coarse grid, which refills towards what
 * the habitat there offers. Light refills within moments, so it cannot be saved up by leaving it.
 */

#include "climate.h"

typedef enum { POOL_PLANKTON, POOL_LIGHT, POOL_COUNT } Pool;

enum { POOL_CELL_SIZE = 100, POOL_REFILL_INTERVAL = 16 };

/* One field holds both, plankton above light, so that a vector may read either in each lane. */
Field pools_create(Extent size);
void pools_visit(Field *pools, Extent size, Archive *archive);
/* By a share of what each lacks, or all of it if `wholly`. */
void pools_refill(Field *pools, const Field *terrain, const Climate *climate, bool wholly);

/* Either of them, as a field that shares its cells. */
static inline Field pool_of(const Field *pools, Pool pool) {
    const int32_t height = pools->height / POOL_COUNT;
    return (Field){pools->width, height, pools->cells + (ptrdiff_t)pool * pools->width * height};
}
