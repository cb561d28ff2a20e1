#pragma once

/* Portraits in a pane. Without that ability, the room for one is left blank. */

#include "widgets.h"

#include "termarium/world/genetics/genome.h"
#include "termarium/world/genetics/portrait.h"

typedef enum { CARD_PLAIN, CARD_CHOSEN, CARD_ASIDE } CardLook;

/* The pane's canvas, with the water that portraits are shown against. */
Canvas *card_canvas(const World *world, Pane pane, CardLook look);
/* Fills the pane. */
void card_portrait(const World *world, Pane pane, const float *genes, CardLook look);
/* A portrait over a line with the name and, if there is room, a note. */
void card_draw(const World *world, Pane pane, const float *genes, const char *name,
               const char *note, CardLook look);
