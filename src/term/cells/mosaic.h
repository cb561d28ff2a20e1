#pragma once

#include "termarium/term/screen.h"

static const uint8_t dot_bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

/* A pattern has a bit for each dot, across and then down. This gives braille's numbering. */
static inline uint16_t braille_order(uint32_t pattern) {
    return (uint16_t)((pattern & 0xe1) | (pattern & 0x02) << 2 | (pattern & 0x04) >> 1 |
                      (pattern & 0x08) << 1 | (pattern & 0x10) >> 2);
}

/* The block glyph and two colours that come closest to a cell's eight dots. */
typedef struct {
    uint32_t glyph;
    uint16_t dots;
    Tint fore, back;
} Tile;

/* The dots go across, then down. */
Tile mosaic_fit(const Tint dots[8], GlyphSet glyphs);
/* The smallest block glyph that covers a pattern. */
Tile mosaic_cover(uint32_t pattern, Tint fore, Tint back, GlyphSet glyphs);
/*
 * Six octants are encoded apart from the rest, and some terminals that draw the rest show these as
 * boxes. Such a tile becomes its inverse with the colours swapped, which looks the same. If its
 * background cannot serve as a foreground, it grows by a dot instead.
 */
Tile mosaic_replace_rare(Tile tile, bool may_swap);

static inline Tile mosaic_without_rare(Tile tile, bool may_swap) {
    const bool rare = (tile.glyph >= 0x1cea0 && tile.glyph <= 0x1ceab) || tile.glyph >= 0x1fbe6;
    return rare ? mosaic_replace_rare(tile, may_swap) : tile;
}

/* The inverse of braille_order. */
uint32_t mosaic_pattern(uint32_t dots);
/* Braille, or what a poorer set has for it. */
uint32_t mosaic_fine_glyph(GlyphSet glyphs, uint32_t dots);
