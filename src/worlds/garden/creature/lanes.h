#pragma once

/* What the kernels that sense and that move both need. Each lane is one creature. */

#include "surroundings.h"

#include "termarium/base/simd.h"

#define TINY 1e-6f

SIMD_INLINE Floats gene(const Creatures *creatures, BodyGene which, uint32_t first) {
    return floats_load(creatures->gene[which] + first);
}

#define FOR_VECTORS(first, blocks)                                                                 \
    for (uint32_t first = (blocks).begin * MAX_LANES; (first) < (blocks).end * MAX_LANES;          \
         (first) += LANES)

/* How a field's cells cover the world. */
typedef struct {
    Point world, cells_per_unit, last;
    int32_t width;
} Lattice;

SIMD_INLINE Lattice lattice_of(const Field *field, Point world) {
    const Point cells = {(float)field->width, (float)field->height};
    return (Lattice){
        world, {cells.x / world.x, cells.y / world.y}, {cells.x - 1, cells.y - 1}, field->width};
}

/* For places inside the world. */
SIMD_INLINE Ints cell_at(Lattice lattice, Floats x, Floats y) {
    const Floats column = floats_min(x * lattice.cells_per_unit.x, floats_all(lattice.last.x));
    const Floats row = floats_min(y * lattice.cells_per_unit.y, floats_all(lattice.last.y));
    return ints_from(row) * lattice.width + ints_from(column);
}

/*
 * A creature's sums form one long chain, and a processor cannot look far enough ahead to start on
 * the next vector's. So kernels take a batch of creatures through one short stage at a time.
 */
enum { BATCH = 64, BATCH_VECTORS = BATCH / LANES };

typedef struct {
    uint32_t first, vectors;
} Batch;

/* The first creature in one of its vectors. */
SIMD_INLINE uint32_t batch_row(Batch batch, uint32_t vector) {
    return batch.first + vector * LANES;
}

/* `for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);)` */
SIMD_INLINE Batch batch_before(Part blocks) {
    return (Batch){blocks.begin * MAX_LANES, 0};
}

SIMD_INLINE bool batch_next(Batch *batch, Part blocks) {
    batch->first = batch_row(*batch, batch->vectors);
    batch->vectors = min_u32(blocks.end * MAX_LANES - batch->first, BATCH) / LANES;
    return batch->vectors > 0;
}

SIMD_INLINE Floats strength_of(Ints level, float gain, float limit) {
    return floats_min(floats_from(level) * (gain / FIELD_ONE), floats_all(limit));
}

SIMD_INLINE Floats level_at(const Field *field, Ints cell, float gain, float limit) {
    return strength_of(ints_gather_shorts(field->cells, cell), gain, limit);
}

SIMD_INLINE Ints habitats_at(const Field *terrain, Ints cell) {
    return terrain->cells != NULL ? ints_gather_shorts(terrain->cells, cell)
                                  : ints_all(HABITAT_PLAIN);
}

SIMD_INLINE Ints present_cell(const Creatures *all, Lattice water, uint32_t first) {
    return cell_at(water, floats_load(all->x + first), floats_load(all->y + first));
}

SIMD_INLINE Floats output(const Surroundings *around, uint32_t first, Act act) {
    const int16_t *outputs =
        bank_at(around->creatures->signals, first, around->shape->output.first_unit);
    const Pairs pair = pairs_load(outputs + bank_offset(act - act % 2));
    return floats_from(act % 2 ? pairs_second(pair) : pairs_first(pair)) * (1 / SIGNAL_ONE);
}

SIMD_INLINE Ints gate_open(const Surroundings *around, uint32_t first, Act act) {
    return output(around, first, act) > around->shape->thresholds[act];
}

/* A figure, times what the optional rules make of it. */
SIMD_INLINE Floats with_factor(const Surroundings *around, Floats figure, const float *factors) {
    return around->has_factors ? figure * floats_load(factors) : figure;
}

/* Drag or fading alone would shrink a value into denormals, which are slow. */
SIMD_INLINE Floats settled(Floats value) {
    return floats_where(floats_abs(value) > TINY, value);
}
