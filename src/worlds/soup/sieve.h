#pragma once

/*
 * Finds the few points round a vector of organisms that matter to any of them. It works on
 * sketches, four times as many to a vector as floats would be, and errs only by keeping a point.
 */

#include "sketches.h"
#include "walk.h"

/* Each lane of the organisms is spread over whole vectors. */
typedef struct {
    struct {
        Bytes x, y, kind;
        /* Sizes that are neither prey nor threat. Both are 128 out, to be compared as signed. */
        Bytes first_peer, peer_count;
    } lanes[LANES];
    Bytes flock, sight, touch; /* ranges, as rough distances */
} Sieve;

/* The longer side plus half the shorter, which is at most 1.1181 times the true distance. */
SIMD_INLINE Bytes rough_distance(Bytes across, Bytes down) {
    return bytes_mean(bytes_max(across, down), across + down);
}

/* Each side may be 1 out in a sketch, and the mean rounds up. For ranges under 110. */
SIMD_INLINE Bytes rough_range(float range) {
    return bytes_all((uint8_t)(1.1181f * range + 2.1f));
}

SIMD_INLINE Ints sketch_sizes(Floats sizes) {
    return ints_from(floats_min(sizes * SKETCH_STEPS_OF_SIZE, floats_all(UINT8_MAX)));
}

/* Copies each lane's lowest byte into its other three. */
SIMD_INLINE void store_spread(int32_t *to, Ints values) {
    ints_store(to, (Ints)(((Words)values & 0xff) * 0x01010101));
}

/* Those of other kinds whose size is from `peers_from` to `peers_to` matter only if they touch. */
SIMD_INLINE void sieve_set_lanes(Sieve *sieve, Floats x, Floats y, Ints kind, Floats peers_from,
                                 Floats peers_to) {
    const Ints first = sketch_sizes(peers_from) + 1;
    const Ints count = sketch_sizes(peers_to) - first;
    struct {
        int32_t x[LANES], y[LANES], kind[LANES], first[LANES], count[LANES];
    } spread;
    store_spread(spread.x, ints_from(x));
    store_spread(spread.y, ints_from(y));
    store_spread(spread.kind, kind);
    store_spread(spread.first, first + 128);
    store_spread(spread.count, (count & (count > 0)) + 128);
    for (size_t lane = 0; lane < LANES; lane++) {
        sieve->lanes[lane].x = (Bytes)ints_all(spread.x[lane]);
        sieve->lanes[lane].y = (Bytes)ints_all(spread.y[lane]);
        sieve->lanes[lane].kind = (Bytes)ints_all(spread.kind[lane]);
        sieve->lanes[lane].first_peer = (Bytes)ints_all(spread.first[lane]);
        sieve->lanes[lane].peer_count = (Bytes)ints_all(spread.count[lane]);
    }
}

enum { BATCH_POINTS = 64 };

/* Part of a run, with a bit for each of its points. */
typedef struct {
    uint64_t kin;    /* may be in some lane's flock */
    uint64_t others; /* may be some lane's prey or threat, or touch it */
    uint32_t first;
    Point shift;
} Batch;

SIMD_INLINE void sift_vector(Batch *batch, uint32_t at, const Sieve *sieve,
                             const Sketches *sketches) {
    const size_t first = batch->first + at;
    const Bytes x = bytes_load(sketches->x + first) + (uint8_t)(int32_t)batch->shift.x;
    const Bytes y = bytes_load(sketches->y + first) + (uint8_t)(int32_t)batch->shift.y;
    const Bytes size = bytes_load(sketches->size + first);
    const Bytes kind = bytes_load(sketches->kind + first);
    Bytes nearest = bytes_all(UINT8_MAX);
    Bytes nearest_foe = nearest;
    Bytes kin_nearness = {0};
#pragma GCC unroll 2
    for (size_t lane = 0; lane < LANES; lane++) {
        const Bytes distance = rough_distance(bytes_ring_distance(x, sieve->lanes[lane].x),
                                              bytes_ring_distance(y, sieve->lanes[lane].y));
        const Bytes same = (Bytes)(kind == sieve->lanes[lane].kind);
        const Bytes peer = (Bytes)((SignedBytes)(size - sieve->lanes[lane].first_peer) <
                                   (SignedBytes)sieve->lanes[lane].peer_count);
        nearest = bytes_min(nearest, distance);
        nearest_foe = bytes_min(nearest_foe, distance | same | peer);
        kin_nearness = bytes_max(kin_nearness, ~distance & same);
    }
    batch->kin |= byte_mask_bits(kin_nearness >= ~sieve->flock) << at;
    batch->others |= byte_mask_bits((nearest_foe <= sieve->sight) | (nearest <= sieve->touch))
                     << at;
}

/* Takes a batch from the front of a run that is not empty. */
SIMD_INLINE Batch sift(const Sieve *sieve, const Sketches *sketches, Run *run) {
    const uint32_t count = min_u32(run->end - run->begin, BATCH_POINTS);
    Batch batch = {.first = run->begin, .shift = run->shift};
    for (uint32_t at = 0; at < count; at += SIMD_BYTES)
        sift_vector(&batch, at, sieve, sketches);
    batch.kin &= UINT64_MAX >> (BATCH_POINTS - count);
    batch.others &= UINT64_MAX >> (BATCH_POINTS - count);
    run->begin += count;
    return batch;
}
