#pragma once

#include "termarium/term/screen.h"

/*
 * A colour of a 256- or 16-colour terminal carries its index in the top byte. Below that it is
 * still the RGB that the index stands for, so errors can be measured as ever.
 */
static inline int32_t palette_index(Rgb colour) {
    return (int32_t)(colour >> 24);
}

Rgb palette_256(Rgb colour);

/* Sixteen colours differ between terminals, so these go by hue and role, not by nearest match. */
Rgb palette_ground(Rgb ground);
/* One that stands out against the ground; `strong` takes the more vivid of the pair. */
Rgb palette_16(Rgb colour, Rgb ground, bool strong);

/* The nearest that a poorer set of glyphs has. */
uint32_t glyph_within(GlyphSet glyphs, uint32_t glyph);
