/* Apart, because a tank's headers and a garden's use the same names. */
#include "ledger.h"

#include "worlds/aquarium/aquarium.h"

void ledger_look_at_fish(const World *world, Look *look) {
    const Tank *tank = tank_seen(world);
    uint32_t tails[32] = {0};
    for (const Fish *fish = tank->fish; fish < tank->fish + tank->count; fish++) {
        const Pedigree *own = &fish->pedigree;
        const uint32_t tail = (uint32_t)own->genes[G_CAUDAL_SHAPE];
        look->largest = max_f(look->largest, fish_length(own->genes) / UNITS_PER_CENTIMETRE);
        look->wild += own->generation == 0;
        look->generation = max_u32(look->generation, own->generation);
        look->mean_generation += (float)own->generation / (float)tank->count;
        look->shimmering += own->genes[G_HAS_SHIMMER] != 0;
        look->tail = ++tails[tail] > look->wearers ? tail : look->tail;
        look->wearers = tails[look->tail];
    }
}
