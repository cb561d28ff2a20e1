#include "termarium/world/genetics/live_traits.h"

LiveTraits live_traits_of(const World *world, const float *genes) {
    const GenomeAbility *genomes = world->kind->genomes;
    LiveTraits live = {.all = world_traits(world)};
    for (uint32_t trait = 0; trait < live.all.count; trait++) {
        const Trait *row = &live.all.rows[trait];
        const bool lacked = genes != NULL && row->is_derived && genes[trait] == 0;
        if (!row->is_blueprint && !lacked &&
            (genomes->is_dormant == NULL || !genomes->is_dormant(world, trait)))
            live.genes[live.count++] = trait;
    }
    return live;
}

LiveTraits live_traits(const World *world) {
    return live_traits_of(world, NULL);
}
