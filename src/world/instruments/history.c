#include "termarium/world/instruments/history.h"

#include "termarium/base/maths.h"
#include "termarium/world/instruments/thinning.h"

#include <stdlib.h>
#include <string.h>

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

void history_add(History *history, uint64_t tick, const double *stats) {
    const uint32_t width = history->stats.count;
    if (history->count == HISTORY_CAPACITY)
        history->count = thinning_apply(history->ticks, history->values, width * sizeof(float),
                                        history->count, HISTORY_INTERVAL);
    for (uint32_t stat = 0; stat < width; stat++)
        history->values[history->count * width + stat] = (float)stats[stat];
    history->ticks[history->count++] = tick;
}

/* Until there was `hue_bands`, `species` counted those, and `lineages` was the count by descent. */
static const char *saved_name(const History *history, uint32_t stat, Archive *archive) {
    const char *name = names_at(history->stats, stat);
    uint32_t row = 0;
    if (!names_find(history->stats, "hue_bands", &row) || archive_has(archive, "hue_bands"))
        return name;
    return row == stat ? "species" : strcmp(name, "species") == 0 ? "lineages" : name;
}

/* A stat that is younger than the run has a shorter record, of its latest samples. */
static void visit_stat(History *history, uint32_t stat, Archive *archive) {
    const RecordSpec spec = {saved_name(history, stat, archive), VALUE_F32, -1e18, 1e18};
    const size_t width = history->stats.count;
    uint32_t known = history->count;
    while (known > 0 && isnan(history_value(history, history->count - known, stat)))
        known--;
    known = archive_has(archive, spec.name)
                ? archive_length(archive, spec.name, known, history->count)
                : 0;
    const uint32_t first = history->count - known;
    for (uint32_t sample = 0; archive_reading(archive) && sample < first; sample++)
        history->values[sample * width + stat] = NAN;
    if (archive_has(archive, spec.name))
        archive_members(archive, spec, history->values + (known > 0 ? first * width + stat : 0),
                        width * sizeof(float), known);
}

void history_visit(History *history, uint64_t tick, Archive *archive) {
    archive->section = "history";
    history->count =
        thinning_visit_ticks(history->ticks, history->count, HISTORY_CAPACITY, tick, archive);
    for (uint32_t stat = 0; stat < history->stats.count; stat++)
        visit_stat(history, stat, archive);
}

void history_resample(const History *history, uint32_t stat, TickSpan span, float *out,
                      uint32_t count) {
    const double slice = (span.to - span.from) / count;
    uint32_t next = 0;
    while (next < history->count && (double)history->ticks[next] < span.from)
        next++;
    for (uint32_t index = 0; index < count; index++) {
        const double end = index + 1 == count ? span.to : span.from + slice * (index + 1);
        const uint32_t first = next;
        float total = 0;
        float known = 0;
        for (; next < history->count && (double)history->ticks[next] <= end; next++) {
            const float value = history_value(history, next, stat);
            total += isnan(value) ? 0 : value;
            known += isnan(value) ? 0.0f : 1.0f;
        }
        if (next > first) {
            out[index] = known > 0 ? total / known : NAN;
        } else if (next > 0 && next < history->count) {
            const double before = (double)history->ticks[next - 1];
            const double share = (end - before) / ((double)history->ticks[next] - before);
            out[index] = lerp(history_value(history, next - 1, stat),
                              history_value(history, next, stat), (float)share);
        } else {
            out[index] = NAN;
        }
    }
}
