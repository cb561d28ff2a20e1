/* Remembering how a group looked, so that its change can be shown. */
#include "story_private.h"

#include <string.h>

#define FRESH_FOR (5 * MINUTE)

Keepsake *keepsake_find(World *world, uint64_t species, uint32_t livelihood, uint32_t part) {
    Story *story = world->story;
    for (Keepsake *one = story->keepsakes; one < story->keepsakes + story->keepsake_count; one++) {
        if (one->species == species &&
            (species != NOBODY || (one->livelihood == livelihood && one->part == part)))
            return one;
    }
    return NULL;
}

Keepsake *keepsake_claim(World *world, uint64_t species, uint32_t livelihood, uint32_t part) {
    Story *story = world->story;
    Keepsake *keepsake = keepsake_find(world, species, livelihood, part);
    if (keepsake != NULL || story->keepsake_count == MOST_KEEPSAKES)
        return keepsake;
    keepsake = &story->keepsakes[story->keepsake_count++];
    *keepsake = (Keepsake){.species = species, .livelihood = livelihood, .part = part};
    return keepsake;
}

const Keepsake *keepsake_latest(const World *world, uint32_t livelihood) {
    const Story *story = world->story;
    const Keepsake *latest = NULL;
    for (const Keepsake *one = story->keepsakes; one < story->keepsakes + story->keepsake_count;
         one++) {
        if (livelihood != NO_LIVELIHOOD && one->livelihood == livelihood &&
            one->tick > (latest != NULL ? latest->tick : 0))
            latest = one;
    }
    return latest;
}

bool keepsake_is_stale(const World *world, const Keepsake *keepsake) {
    return keepsake->tick == 0 || world->tick - keepsake->tick >= FRESH_FOR;
}

void keepsake_take(const World *world, Keepsake *keepsake, Members group) {
    const Exemplar exemplar = group_exemplar(world, group);
    memcpy(keepsake->traits, exemplar.traits, sizeof keepsake->traits);
    keepsake->tick = world->tick;
    keepsake->parts = group_parts(world, group);
    keepsake->inherited = 0;
}

void keepsakes_forget_extinct(World *world) {
    Story *story = world->story;
    for (uint32_t row = story->keepsake_count; row-- > 0;) {
        const uint64_t id = story->keepsakes[row].species;
        const Species *species = lineage_find(&world->lineage, id);
        if (id != NOBODY && (species == NULL || !species_alive(species)))
            story->keepsakes[row] = story->keepsakes[--story->keepsake_count];
    }
}
