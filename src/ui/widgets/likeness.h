#pragma once

#include "cards.h"

/* As card_portrait, for one that stays on show: it is painted only when it changes. */
void likeness_draw(const World *world, Pane pane, const float *genes, CardLook look);
