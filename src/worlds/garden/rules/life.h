#pragma once

/* Founding, birth and death. None of these goes past the population cap. */

#include "rule.h"

/* Call whenever a creature's genome is new: until then, a new link may go unheard. */
void garden_build_body(World *world, uint32_t index);
/* Gives a new row its genome and body. A creature that is its own mate has a clone. */
void garden_inherit(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng);
/* The share of its full radius that it has reached. */
float garden_stature(const World *world, uint32_t index);
float garden_lifespan(const World *world, uint32_t index);

void garden_add_founders(World *world, uint32_t count, Rng *rng);
uint64_t garden_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                           Rng *rng);
/* For these two, the caller minds the cap. The first costs the parent nothing, and returns the
 * child. */
uint32_t garden_bear(World *world, uint32_t parent, uint32_t mate, float gift, Rng *pose,
                     Rng *genes);
void garden_breed(World *world, uint32_t parent);
void garden_reseed(World *world);
void garden_clear_the_dead(World *world);
/* Notes the death, returns the body to the water and removes the creature. */
void garden_bury(World *world, uint32_t index, DeathCause cause);
