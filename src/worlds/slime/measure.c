#include "slime.h"

#include <stdlib.h>

Culture slime_culture(const World *world) {
    const Slime *slime = slime_seen(world);
    const Culture culture = {.trail = &slime->trail,
                             .vein_level = slime_level(world, P_VEIN_LEVEL),
                             .crumbs = memory_zeroed(slime->crumb_count, sizeof(Point)),
                             .crumb_count = slime->crumb_count,
                             .walled = world_walled(world)};
    for (uint32_t crumb = 0; crumb < slime->crumb_count; crumb++)
        culture.crumbs[crumb] = crumb_place(&slime->crumbs[crumb]);
    return culture;
}

void slime_measure(const World *world, double *stats) {
    const Culture culture = slime_culture(world);
    stats[S_POPULATION] = slime_seen(world)->filaments.count;
    stats[S_CRUMBS] = stats[S_CRUMBS_CONNECTED] = culture.crumb_count;
    stats[S_VEIN_SHARE] = field_summarise(culture.trail, (uint16_t)(culture.vein_level - 1)).cover;
    if (culture.crumb_count >= 2) {
        VeinGraph network = network_trace(&culture);
        const Score score = network_score(&network, &culture);
        stats[S_CRUMBS_CONNECTED] = score.connected;
        stats[S_LENGTH_OVER_MST] = score.length_over_mst;
        stats[S_DISTANCE_OVER_MST] = score.distance_over_mst;
        stats[S_FAULT_TOLERANCE] = score.fault_tolerance;
        stats[S_VEIN_LENGTH] = score.length;
        network_free(&network);
    }
    free(culture.crumbs);
}
