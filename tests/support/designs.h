#pragma once

/* Making and trying a design as the page does. */

#include "termarium/world/genetics/tryout.h"

/* It is called Nipper. The caller frees its genome. */
Specimen design_blank(const World *world);
/* Edits the dial of that name once, or until it reads `until`. */
void design_turn(const World *world, Specimen *design, const char *name, Edit edit,
                 const char *until);
TryoutReport design_try(World *world, const Specimen *design);
