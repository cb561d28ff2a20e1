#pragma once

#include "termarium/world/guide/card.h"

/* Shares of prey in a diet. */
#define HUNTER_DIET 0.5f
#define OMNIVORE_DIET 0.15f

/* The card must have its species and its poses. What was not measured is left unsaid. */
void notes_add(const World *world, const Portrayal *portrayal, SpeciesCard *card);
