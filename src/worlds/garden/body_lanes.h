#pragma once

/* What the kernels that sense and that move both need. Each lane is one creature. */

#include "body_kernel.h"

#include "termarium/base/simd.h"

#define TINY 1e-6f

SIMD_INLINE Floats gene(const Creatures *creatures, BodyGene which, uint32_t first) {
    return floats_load(creatures->gene[which] + first);
}

/* For places up to two laps outside the world, as a long antenna in a small world can be. */
SIMD_INLINE Ints cells_along(Floats place, float side, int32_t cells) {
    const Floats inside = floats_wrap(floats_wrap(place, side), side);
    return ints_from(floats_min(inside * ((float)cells / side), floats_all((float)cells - 1)));
}

SIMD_INLINE Ints cell_of(const Field *field, Point world, Floats x, Floats y) {
    return cells_along(y, world.y, field->height) * field->width +
           cells_along(x, world.x, field->width);
}

SIMD_INLINE Ints cell_at(const Surroundings *around, Floats x, Floats y) {
    return cell_of(around->nutrient, around->world, x, y);
}

SIMD_INLINE Floats level_at(const Field *field, Ints cell, float gain, float limit) {
    const Floats level = floats_from(ints_gather_shorts(field->cells, cell));
    return floats_min(level * (gain / FIELD_ONE), floats_all(limit));
}

SIMD_INLINE Ints habitats_at(const Surroundings *around, Ints cell) {
    return around->terrain->cells != NULL ? ints_gather_shorts(around->terrain->cells, cell)
                                          : ints_all(HABITAT_PLAIN);
}

SIMD_INLINE Floats smell_at(const Surroundings *around, Ints cell) {
    return around->scent->cells != NULL ? level_at(around->scent, cell, SCENT_LIMIT, 1)
                                        : floats_all(0);
}

/* Drag or fading alone would shrink a value into denormals, which are slow. */
SIMD_INLINE Floats settled(Floats value) {
    return floats_where(floats_abs(value) > TINY, value);
}
