#pragma once

/* The colours that stand for species, which are those that their members have in the picture. */

#include "termarium/world/instruments/clades.h"
#include "termarium/world/world.h"

/* The role whose colour such creatures wear, or ROLE_GRAZER if they show their hue. */
Role form_wears(const World *world, const float *traits);
Role species_wears(const World *world, const Species *species);
Rgb worn_colour(const World *world, const Theme *theme, Role role, float hue);
/* As the world shows its members. */
Rgb species_colour(const World *world, const Theme *theme, const Species *species);
/* Each clade as its greatest species, faded towards `back`. Those of one colour differ in shade. */
void clade_colours(const World *world, const Theme *theme, const Clades *clades, Rgb back,
                   float opacity, Rgb colours[MOST_CLADES]);
