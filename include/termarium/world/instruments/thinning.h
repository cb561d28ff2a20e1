#pragma once

#include "termarium/world/archive.h"

/*
 * One rule keeps every long record bounded: the older a sample, the rounder its number must be to
 * stay. The latest `density` are all kept, then `density` more for each doubling of age. A sample
 * once dropped would never be wanted again, at that density or a lower one.
 */
static inline bool thinning_keeps(uint64_t number, uint64_t latest, uint32_t density) {
    const uint64_t spans = (latest - number) / density;
    return spans == 0 || number % (UINT64_C(1) << (63 - __builtin_clzll(spans))) == 0;
}

/*
 * Drops at least an eighth of the samples, which were taken at multiples of `interval` ticks, and
 * closes up their ticks and their rows of data. Returns how many are left.
 */
uint32_t thinning_apply(uint64_t *ticks, void *rows, size_t row_size, uint32_t count,
                        uint32_t interval);
/* The record "tick": rising, and none after `now`. Returns how many there are. */
uint32_t thinning_visit_ticks(uint64_t *ticks, uint32_t count, uint32_t capacity, uint64_t now,
                              Archive *archive);
