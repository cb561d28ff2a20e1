#pragma once

/* Growing brains that are wired by hand, so that the truth about them is known. */

#include "arena.h"

/*
 * An arena of small creatures of one species, with bodies and blank growing brains. The last is a
 * hunter that could swallow the rest; it starts out of their sight.
 */
World *wired_arena(uint32_t creatures, const char *settings);
/* Sets links from pairs of words, such as "turn.food_left -2 h1.bias 0.5". */
void wire(World *world, uint32_t index, const char *links);
/* Puts the hunter this far ahead of the first creature and to its right, and lets all decide. */
void wired_meet(World *world, float ahead, float right);
