#pragma once

#include "termarium/base/maths.h"

/* A SplitMix64 stream. Streams are made from keys and thrown away, so none is ever saved. */
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_mix(rng->state);
}

/* A stream of its own for each key. */
static inline Rng rng_fork(Rng rng, uint64_t key) {
    return (Rng){rng_mix(rng_next(&rng) ^ key)};
}

static inline uint32_t rng_below(Rng *rng, uint32_t limit) {
    return (uint32_t)(((rng_next(rng) >> 32) * limit) >> 32);
}

/* 0 <= result < 1. */
static inline float rng_unit(Rng *rng) {
    return (float)(int32_t)(rng_next(rng) >> 40) * 0x1p-24f;
}

static inline float rng_between(Rng *rng, float low, float high) {
    return lerp(low, high, rng_unit(rng));
}

static inline bool rng_chance(Rng *rng, float chance) {
    return rng_unit(rng) < chance;
}

/* A whole number whose mean is `rate`. */
static inline uint32_t rng_round(Rng *rng, float rate) {
    return (uint32_t)(rate + rng_unit(rng));
}

/* Mean 0 and deviation 1. A sum of eight uniform bytes, since libm differs between machines. */
static inline float rng_normal(Rng *rng) {
    int32_t sum = 0;
    uint64_t bits = rng_next(rng);
    for (int32_t byte = 0; byte < 8; byte++, bits >>= 8)
        sum += (int32_t)(bits & 0xff);
    return (float)(sum - 1020) / 209.02f;
}
