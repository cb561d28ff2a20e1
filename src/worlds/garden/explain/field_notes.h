#pragma once

/* For the garden's SpeciesAbility. */

#include "termarium/world/world.h"

extern const char *const garden_habitat_phrases[MAX_HABITATS];
extern const Livelihood garden_livelihoods[MAX_LIVELIHOODS];

/* Its number among those. The meadow's creatures have none. */
uint32_t garden_livelihood(const World *world, uint32_t index);
uint32_t garden_kills_by(const World *world, uint32_t index);
uint32_t garden_habitat_at(const World *world, Point place);
void garden_read_traits(const World *world, uint32_t index, float *traits);
uint64_t garden_form(const World *world, uint32_t index);
/* Words about a grazer's or a hunter's senses and acts, as they apply to this creature. */
Label garden_in_own_terms(const World *world, uint32_t index, Label words);
