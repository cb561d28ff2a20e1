/* Picking out those whom some news is about, and one to stand for them. */
#include "story_private.h"

#include "termarium/world/guide/changes.h"

#include <stdlib.h>

static uint32_t parts_of(const World *world, uint32_t index) {
    const Narration *narration = world->kind->narration;
    return narration->parts != NULL ? narration->parts(world, index) : 0;
}

static bool passes(const World *world, uint32_t index, Filter filter) {
    const uint32_t asked = filter.with | filter.without;
    return (filter.way == NULL || filter.way->includes(world, index)) &&
           (asked == 0 || (parts_of(world, index) & asked) == filter.with) &&
           (filter.species == NOBODY ||
            world->kind->individual(world, index).species == filter.species);
}

Members group_of(const World *world, Filter filter) {
    const uint32_t population = world->kind->population(world);
    Members group = {memory_zeroed(population, sizeof(uint32_t)), 0};
    for (uint32_t index = 0; index < population; index++) {
        if (passes(world, index, filter))
            group.indexes[group.count++] = index;
    }
    return group;
}

Members group_within(const World *world, Members among, Filter filter) {
    Members group = {memory_zeroed(among.count, sizeof(uint32_t)), 0};
    for (uint32_t member = 0; member < among.count; member++) {
        if (passes(world, among.indexes[member], filter))
            group.indexes[group.count++] = among.indexes[member];
    }
    return group;
}

void group_count_parts(const World *world, Members group, uint32_t bearers[MOST_PARTS]) {
    for (uint32_t member = 0; member < group.count; member++) {
        for (uint32_t parts = parts_of(world, group.indexes[member]); parts != 0;
             parts &= parts - 1)
            bearers[__builtin_ctz(parts)]++;
    }
}

uint32_t group_parts(const World *world, Members group) {
    uint32_t bearers[MOST_PARTS] = {0};
    group_count_parts(world, group, bearers);
    uint32_t parts = 0;
    for (uint32_t part = 0; part < MOST_PARTS; part++)
        parts |= (uint32_t)(2 * bearers[part] > group.count) << part;
    return parts;
}

/* Boyer and Moore's vote: if any species has a majority, it is this one. */
static uint64_t likeliest_species(const World *world, Members group) {
    uint64_t ahead = NOBODY;
    for (uint32_t member = 0, lead = 0; member < group.count; member++) {
        const uint64_t species = world->kind->individual(world, group.indexes[member]).species;
        ahead = lead == 0 ? species : ahead;
        lead = species == ahead ? lead + 1 : lead - 1;
    }
    return ahead;
}

static void read_typical(const World *world, Members group, float *traits) {
    const uint32_t parts = group_parts(world, group);
    const Members plain = group_within(world, group, (Filter){.with = parts, .without = ~parts});
    float means[MAX_TRAITS];
    members_mean_traits(world, plain.count > 0 ? plain : group, means);
    members_read_nearest(world, plain.count > 0 ? plain : group, means, traits);
    free(plain.indexes);
}

Exemplar group_exemplar(const World *world, Members group) {
    const uint64_t id = likeliest_species(world, group);
    const Species *species = lineage_find(&world->lineage, id);
    const Members kin = group_within(world, group, (Filter){.species = id});
    Exemplar exemplar = {0};
    if (species != NULL && 2 * kin.count > group.count) {
        exemplar.species = id;
        exemplar.chiefly = sentence_format(", chiefly %s", species_told_name(species).text);
    }
    read_typical(world, exemplar.species != NOBODY ? kin : group, exemplar.traits);
    free(kin.indexes);
    return exemplar;
}

Label parts_listed(const World *world, uint32_t parts) {
    const uint32_t count = (uint32_t)__builtin_popcount(parts);
    Label words = {{0}};
    for (uint32_t told = 0; parts != 0; parts &= parts - 1)
        text_append(words.text, sizeof words.text, "%s%s", list_joint(told++, count),
                    world->kind->narration->part_names[__builtin_ctz(parts)]);
    return words;
}

const Way *way_numbered(const World *world, uint32_t livelihood) {
    const Narration *narration = world->kind->narration;
    for (uint32_t row = 0; livelihood != NO_LIVELIHOOD && row < narration->way_count; row++) {
        if (narration->ways[row].livelihood == livelihood)
            return &narration->ways[row];
    }
    return NULL;
}
