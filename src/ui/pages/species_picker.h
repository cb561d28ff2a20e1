#pragma once

#include "ui/ui.h"

Rgb species_colour(const Theme *theme, const Species *species);
/* Moves the highlight through the species in the order of the tree; Enter goes to a member. */
bool species_picker_key(Ui *ui, const Input *key, bool living_only);
/* Leaves the page for a member of the species, or says why it cannot. */
void species_visit(Ui *ui, uint64_t id);
/* One line about the highlighted species. */
void species_describe(const Ui *ui, Pane row);
