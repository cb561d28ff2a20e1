#pragma once

/* For the garden's SpeciesAbility. */

#include "termarium/world/world.h"

extern const char *const garden_habitat_phrases[MAX_HABITATS];

uint32_t garden_habitat_at(const World *world, Point place);
void garden_read_traits(const World *world, uint32_t index, float *traits);
const char *garden_trait_phrase(const World *world, uint32_t trait);
