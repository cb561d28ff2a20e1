#pragma once

/* Portraits in a pane. Without that ability, the room for one is left blank. */

#include "ui/state.h"

#include "termarium/world/genetics/genome.h"
#include "termarium/world/genetics/portrait.h"

extern const Panel roster_panel, portrait_page, picker_page;

typedef enum { CARD_PLAIN, CARD_CHOSEN, CARD_ASIDE } CardLook;

/* Fills the pane. */
void card_portrait(const World *world, Pane pane, const float *genes, CardLook look);
/* A portrait over a line with the name and, if there is room, a note. */
void card_draw(const World *world, Pane pane, const float *genes, const char *name,
               const char *note, CardLook look);

/* roster.c: the newest arrivals, side by side. */
void roster_draw_cards(const Viewer *viewer, Pane pane);

/* portrait.c: parents and grandparents. Returns the rows used. */
int32_t pedigree_draw(Pane pane, const Pedigree *pedigree);

/* picker.c: opens the page on which a tool that `picks` is given its parents and its pick. */
void picker_open(Viewer *viewer, uint32_t tool);
