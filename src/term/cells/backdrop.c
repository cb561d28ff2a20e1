#include "termarium/term/backdrop.h"

#include "mosaic.h"

/* Takes in the dimmest water, but not a raised row of a pane. */
enum { NEAR_GROUND = 32 * 32 };

static bool is_ground(Rgb colour, Rgb world, Rgb panes) {
    return rgb_distance(colour, world) <= NEAR_GROUND || rgb_distance(colour, panes) <= NEAR_GROUND;
}

/* Only a background can be seen through, and in a light theme the ground is a block's foreground.
 */
static void turn_inside_out(Cell *cell, GlyphSet glyphs) {
    const uint32_t pattern = mosaic_pattern(cell->dots);
    const Tint unused = {0};
    const Tile inverse = mosaic_cover(pattern ^ 0xff, unused, unused, glyphs);
    if (mosaic_cover(pattern, unused, unused, glyphs).glyph != cell->glyph ||
        (inverse.dots ^ cell->dots) != 0xff)
        return;
    const Tile drawn = mosaic_without_rare(inverse, false);
    *cell = (Cell){drawn.glyph, cell->back, BACKDROP, drawn.dots, cell->flags};
}

void backdrop_reveal(Screen *screen, Look look, Rgb world, Rgb panes) {
    for (Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++) {
        /* Text has no dots. */
        const bool faint = cell->dots != 0 && is_ground(cell->fore, world, panes);
        if (look.colours >= COLOURS_16) {
            cell->back = BACKDROP;
        } else if (is_ground(cell->back, world, panes)) {
            cell->back = BACKDROP;
            if (cell->glyph == ' ' || faint)
                *cell = (Cell){' ', BACKDROP, BACKDROP, .flags = cell->flags};
        } else if (faint) {
            const bool halves = cell->glyph == GLYPH_UPPER_HALF || cell->glyph == GLYPH_LOWER_HALF;
            turn_inside_out(cell, halves ? GLYPHS_BLOCKS : look.glyphs);
        }
    }
}
