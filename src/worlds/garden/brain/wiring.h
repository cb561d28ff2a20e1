#pragma once

#include "brain.h"

/* A dozen random links, straight from senses to outputs. */
void wiring_found(const BrainShape *shape, Bank weights, uint32_t creature, Rng *rng);
/* Changes some weights, and may add or remove a link or a unit. `new_links` is a multiple of
 * `rate`. */
void wiring_mutate(const BrainShape *shape, Bank weights, uint32_t creature, float rate,
                   float strength, float new_links, Rng *rng);
uint32_t wiring_count_links(const BrainShape *shape, Bank weights, uint32_t creature);
