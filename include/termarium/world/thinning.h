#pragma once

#include "termarium/base/common.h"

/*
 * One rule keeps every long record bounded: the older a sample, the rounder its number must be to
 * stay. The latest `density` are all kept, then `density` more for each doubling of age. A sample
 * once dropped would never be wanted again, at that density or a lower one.
 */
static inline bool thinning_keeps(uint64_t number, uint64_t latest, uint32_t density) {
    const uint64_t spans = (latest - number) / density;
    return spans == 0 || number % (UINT64_C(1) << (63 - __builtin_clzll(spans))) == 0;
}

/* The highest density that keeps at most `room` of the samples, taken each `interval` ticks. */
uint32_t thinning_density(const uint64_t *ticks, uint32_t count, uint32_t interval, uint32_t room);
