#include "termarium/world/history.h"

#include "termarium/base/maths.h"
#include "termarium/world/thinning.h"

#include <float.h>
#include <stdlib.h>

History history_create(Names stats) {
    return (History){.stats = stats,
                     .ticks = memory_zeroed(HISTORY_CAPACITY, sizeof(uint64_t)),
                     .values =
                         memory_zeroed((size_t)stats.count * HISTORY_CAPACITY, sizeof(float))};
}

void history_free(History *history) {
    free(history->ticks);
    free(history->values);
    *history = (History){0};
}

static float *series(const History *history, uint32_t stat) {
    return history->values + (size_t)stat * HISTORY_CAPACITY;
}

const float *history_series(const History *history, uint32_t stat) {
    return series(history, stat);
}

static void thin(History *history) {
    const uint32_t density = thinning_density(history->ticks, history->count, HISTORY_INTERVAL,
                                              HISTORY_CAPACITY * 7 / 8);
    const uint64_t latest = history->ticks[history->count - 1] / HISTORY_INTERVAL;
    uint32_t kept = 0;
    for (uint32_t sample = 0; sample < history->count; sample++) {
        if (!thinning_keeps(history->ticks[sample] / HISTORY_INTERVAL, latest, density))
            continue;
        history->ticks[kept] = history->ticks[sample];
        for (uint32_t stat = 0; stat < history->stats.count; stat++)
            series(history, stat)[kept] = series(history, stat)[sample];
        kept++;
    }
    history->count = min_u32(kept, HISTORY_CAPACITY - 1);
}

void history_add(History *history, uint64_t tick, const double *stats) {
    if (history->count == HISTORY_CAPACITY)
        thin(history);
    history->ticks[history->count] = tick;
    for (uint32_t stat = 0; stat < history->stats.count; stat++)
        series(history, stat)[history->count] = (float)stats[stat];
    history->count++;
}

void history_visit(History *history, uint64_t tick, Archive *archive) {
    archive->section = "history";
    history->count = archive_length(archive, "tick", history->count, HISTORY_CAPACITY);
    archive_values(archive, (RecordSpec){"tick", VALUE_U64, 0, (double)tick}, history->ticks,
                   history->count);
    for (uint32_t sample = 1; sample < history->count; sample++) {
        archive_check(archive, history->ticks[sample - 1] < history->ticks[sample], "tick",
                      "is out of order");
    }
    for (uint32_t stat = 0; stat < history->stats.count; stat++) {
        const RecordSpec spec = {names_at(history->stats, stat), VALUE_F32, -1e18, 1e18};
        if (archive_has(archive, spec.name))
            archive_values(archive, spec, series(history, stat), history->count);
    }
}

void history_resample(const History *history, uint32_t stat, TickSpan span, float *out,
                      uint32_t count) {
    const float *values = series(history, stat);
    const double slice = (span.to - span.from) / count;
    uint32_t next = 0;
    while (next < history->count && (double)history->ticks[next] < span.from)
        next++;
    for (uint32_t index = 0; index < count; index++) {
        const double end = index + 1 == count ? span.to : span.from + slice * (index + 1);
        const uint32_t first = next;
        float total = 0;
        for (; next < history->count && (double)history->ticks[next] <= end; next++)
            total += values[next];
        if (next > first) {
            out[index] = total / (float)(next - first);
        } else if (next > 0 && next < history->count) {
            const double before = (double)history->ticks[next - 1];
            const double share = (end - before) / ((double)history->ticks[next] - before);
            out[index] = lerp(values[next - 1], values[next], (float)share);
        } else {
            out[index] = NAN;
        }
    }
}
