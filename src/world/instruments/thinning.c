#include "termarium/world/instruments/thinning.h"

#include <string.h>

static uint32_t density_for(const uint64_t *ticks, uint32_t count, uint32_t interval,
                            uint32_t room) {
    uint32_t density = room;
    for (; density > 1; density = density * 3 / 4) {
        uint32_t kept = 0;
        for (uint32_t sample = 0; sample < count; sample++)
            kept += thinning_keeps(ticks[sample] / interval, ticks[count - 1] / interval, density);
        if (kept <= room)
            break;
    }
    return density > 0 ? density : 1;
}

uint32_t thinning_apply(uint64_t *ticks, void *rows, size_t row_size, uint32_t count,
                        uint32_t interval) {
    const uint32_t room = count * 7 / 8;
    const uint32_t density = density_for(ticks, count, interval, room);
    const uint64_t latest = ticks[count - 1] / interval;
    uint32_t kept = 0;
    /* In a run so long that even the lowest density keeps too many, the latest give way. */
    for (uint32_t sample = 0; sample < count && kept < room; sample++) {
        if (thinning_keeps(ticks[sample] / interval, latest, density)) {
            ticks[kept] = ticks[sample];
            memmove((char *)rows + kept++ * row_size, (char *)rows + sample * row_size, row_size);
        }
    }
    return kept;
}

uint32_t thinning_visit_ticks(uint64_t *ticks, uint32_t count, uint32_t capacity, uint64_t now,
                              Archive *archive) {
    count = archive_length(archive, "tick", count, capacity);
    archive_values(archive, (RecordSpec){"tick", VALUE_U64, 0, (double)now}, ticks, count);
    for (uint32_t sample = 1; sample < count; sample++)
        archive_check(archive, ticks[sample - 1] < ticks[sample], "tick", "is out of order");
    return count;
}
