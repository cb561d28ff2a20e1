#include "termarium/world/thinning.h"

uint32_t thinning_density(const uint64_t *ticks, uint32_t count, uint32_t interval, uint32_t room) {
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
