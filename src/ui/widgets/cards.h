#pragma once

/* Portraits of the creatures of a world with husbandry. */

#include "ui/state.h"

extern const Panel roster_panel, portrait_page, picker_page;

static inline const Husbandry *husbandry_of(const Viewer *viewer) {
    return viewer->world->kind->husbandry;
}

static inline const Pedigree *pedigree_at(const Viewer *viewer, uint32_t index) {
    return husbandry_of(viewer)->pedigree(viewer->world, index);
}

typedef enum { CARD_PLAIN, CARD_CHOSEN, CARD_ASIDE } CardLook;

/* Fills the pane. */
void card_portrait(const Viewer *viewer, Pane pane, const float *genes, CardLook look);
/* A portrait over a line with the name and, if there is room, a note. */
void card_draw(const Viewer *viewer, Pane pane, const Pedigree *sitter, const char *note,
               CardLook look);

/* roster.c: the newest arrivals, side by side. */
void roster_draw_cards(const Viewer *viewer, Pane pane);

/* portrait.c: parents and grandparents. Returns the rows used. */
int32_t pedigree_draw(Pane pane, const Pedigree *pedigree);

/* picker.c: opens the page on which a tool that `picks` is given its parents and its pick. */
void picker_open(Viewer *viewer, uint32_t tool);
