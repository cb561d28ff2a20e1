#pragma once

#include "termarium/base/names.h"
#include "termarium/world/archive.h"

enum { HISTORY_INTERVAL = 50, HISTORY_CAPACITY = 1024 };

/* Every stat over the whole run in fixed memory: in full lately, thinned with age. */
typedef struct {
    Names stats;
    uint32_t count;
    uint64_t *ticks;
    float *values; /* a row of stats for each tick; NaN before there was such a stat */
} History;

History history_create(Names stats);
void history_free(History *history);
void history_add(History *history, uint64_t tick, const double *stats);
void history_visit(History *history, uint64_t tick, Archive *archive);

static inline float history_value(const History *history, uint32_t sample, uint32_t stat) {
    return history->values[sample * history->stats.count + stat];
}

typedef struct {
    double from, to;
} TickSpan;

/*
 * A stat over `count` equal slices of a span: the mean of the samples in each, or else the line
 * between the samples either side. Slices outside the record are NaN.
 */
void history_resample(const History *history, uint32_t stat, TickSpan span, float *out,
                      uint32_t count);
