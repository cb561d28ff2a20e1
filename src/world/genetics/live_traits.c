#include "termarium/world/genetics/live_traits.h"

LiveTraits live_traits(const World *world) {
    const GenomeAbility *genomes = world->kind->genomes;
    LiveTraits live = {.all = world_traits(world)};
    for (uint32_t trait = 0; trait < live.all.count; trait++) {
        if (genomes->is_dormant == NULL || !genomes->is_dormant(world, trait))
            live.genes[live.count++] = trait;
    }
    return live;
}
