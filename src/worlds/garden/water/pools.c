#include "pools.h"

static const float refill_shares[POOL_COUNT] = {[POOL_PLANKTON] = 0.016f, [POOL_LIGHT] = 0.25f};

static int32_t cells_along(uint32_t side) {
    return max_i32((int32_t)(side / POOL_CELL_SIZE), 1);
}

Field pools_create(Extent size) {
    return field_create(cells_along(size.width), POOL_COUNT * cells_along(size.height), 0);
}

void pools_visit(Field *pools, Extent size, Archive *archive) {
    field_visit(pools, cells_along(size.width), POOL_COUNT * cells_along(size.height), "pools",
                archive);
}

void pools_refill(Field *pools, const Field *terrain, const Climate *climate, bool wholly) {
    const Field fields[POOL_COUNT] = {pool_of(pools, POOL_PLANKTON), pool_of(pools, POOL_LIGHT)};
    const int32_t width = pools->width;
    const int32_t height = fields[0].height;
    const float across = (float)terrain->width / (float)width;
    for (int32_t y = 0; y < height; y++) {
        const ptrdiff_t row =
            (ptrdiff_t)((2 * y + 1) * terrain->height / (2 * height)) * terrain->width;
        for (int32_t x = 0; x < width; x++) {
            const Weather *weather = &climate->in[terrain_at(
                terrain, (size_t)(row + (int32_t)(((float)x + 0.5f) * across)))];
            const float full[POOL_COUNT] = {weather->plankton, weather->light};
            for (Pool pool = 0; pool < POOL_COUNT; pool++) {
                uint16_t *cell = &fields[pool].cells[y * width + x];
                *cell = (uint16_t)lerp(*cell, full[pool] * UINT16_MAX,
                                       wholly ? 1 : refill_shares[pool]);
            }
        }
    }
}
