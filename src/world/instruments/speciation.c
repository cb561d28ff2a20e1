#include "speciation.h"

#include "termarium/world/guide/changes.h"

static Sentence distinction(const World *world, Members leaving, Members staying) {
    const uint32_t way = world->kind->individual(world, leaving.indexes[0]).livelihood;
    if (way != world->kind->individual(world, staying.indexes[0]).livelihood)
        return sentence_format("it lives as a %s", world_livelihood(world, way)->noun);
    float before[MAX_TRAITS];
    float after[MAX_TRAITS];
    members_mean_traits(world, staying, before);
    members_mean_traits(world, leaving, after);
    return changes_describe(world, before, after, 1);
}

Species *lineage_split(World *world, uint64_t parent, Members leaving, Members staying) {
    const Sentence change = distinction(world, leaving, staying);
    Species *child = lineage_add(world, parent);
    for (uint32_t member = 0; member < leaving.count; member++)
        world->kind->species->assign(world, leaving.indexes[member], child->id);
    chronicle_add(world, EVENT_SPECIES_BORN, child->id, "%s splits from %s%s%s",
                  species_told_name(child).text,
                  species_told_name(lineage_find(&world->lineage, parent)).text,
                  change.text[0] != '\0' ? ": " : "", change.text);
    return child;
}

void lineage_merge(World *world, Species *species, const Species *twin) {
    if (species_established(species))
        chronicle_add(world, EVENT_SPECIES_LOST, twin->id,
                      "%s has grown so like %s that they are one species",
                      species_told_name(species).text, species_told_name(twin).text);
    abundance_merge(&world->abundance, species->id, twin->id);
    lineage_forget(world, species);
}
