/* What the field guide needs to know of a garden. */
#include "field_notes.h"

#include "worlds/garden/state.h"

_Static_assert((int)HABITAT_COUNT <= (int)MAX_HABITATS, "a profile counts every habitat");

const char *const garden_habitat_phrases[MAX_HABITATS] = {
    [HABITAT_SPOTS] = "among the spots", [HABITAT_WORMS] = "among the worms",
    [HABITAT_CORAL] = "in the coral",    [HABITAT_OPEN] = "in open water",
    [HABITAT_ROCK] = "on the rocks",     [HABITAT_BARREN] = "in barren water"};

uint32_t garden_habitat_at(const World *world, Point place) {
    return terrain_at(&garden_of(world)->terrain, garden_cell(world, place));
}

void garden_read_traits(const World *world, uint32_t index, float *traits) {
    creature_read_traits(&garden_of(world)->creatures, index, traits);
}

const char *garden_trait_phrase(const World *world, uint32_t trait) {
    return garden_of(world)->genes.rows[trait]->phrase;
}
