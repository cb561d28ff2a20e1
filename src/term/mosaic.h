#pragma once

#include "termarium/term/screen.h"

/* The block glyph and two colours that come closest to a cell's eight dots. */
typedef struct {
    uint32_t glyph;
    uint16_t dots;
    Tint fore, back;
} Tile;

/* The dots go across, then down. */
Tile mosaic_fit(const Tint dots[8], GlyphSet glyphs);
