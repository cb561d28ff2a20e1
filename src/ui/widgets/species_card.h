#pragma once

#include "cards.h"

#include "termarium/world/guide/card.h"

/* The words come first, and the portraits take what they leave. If that is too little, it scrolls.
 */
void species_card_draw(const World *world, const SpeciesCard *card, Pane pane, int32_t *scroll);
/* Nothing, in a world without portraits. */
void form_draw(const World *world, const float *traits, Pane pane, CardLook look);
