#include "live_traits.h"

LiveTraits live_traits(const World *world) {
    const GenomeAbility *genomes = world->kind->genomes;
    LiveTraits live = {0};
    for (uint32_t trait = 0; trait < world_traits(world).count; trait++) {
        if (genomes->is_dormant == NULL || !genomes->is_dormant(world, trait))
            live.genes[live.count++] = trait;
    }
    return live;
}
