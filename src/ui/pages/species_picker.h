#pragma once

#include "ui/ui.h"

#include "termarium/world/guide/card.h"

/* Moves the highlight through a list of species; Enter goes to a member. */
bool species_list_key(Ui *ui, const Input *key, const Species *const *list, uint32_t count);
/* The same, in the order of the tree. */
bool species_picker_key(Ui *ui, const Input *key, bool living_only);
/* Leaves the page for a member of the species, or says why it cannot. */
void species_visit(Ui *ui, uint64_t id);
/* Its name and, while it lives, its numbers. A designed line's name has a star before it. */
void species_draw_label(Pane row, const Species *species);
/* One line about the highlighted species. */
void species_describe(const Ui *ui, Pane row);
