#include "termarium/term/backdrop.h"

/* Takes in the dimmest water, but not a raised row of a pane. */
enum { NEAR_GROUND = 32 * 32 };

static bool is_ground(Rgb colour, Rgb world, Rgb panes) {
    return rgb_distance(colour, world) <= NEAR_GROUND || rgb_distance(colour, panes) <= NEAR_GROUND;
}

void backdrop_reveal(Screen *screen, ColourDepth colours, Rgb world, Rgb panes) {
    for (Cell *cell = screen->cells; cell < screen->cells + screen_area(screen); cell++) {
        const bool picture = !(cell->flags & CELL_TEXT);
        if (colours >= COLOURS_16) {
            cell->back = BACKDROP;
        } else if (is_ground(cell->back, world, panes)) {
            cell->back = BACKDROP;
            if (cell->glyph == ' ' || (picture && is_ground(cell->fore, world, panes)))
                *cell = (Cell){' ', BACKDROP, BACKDROP, .flags = cell->flags};
        } else if (picture && is_ground(cell->fore, world, panes) &&
                   (cell->glyph == GLYPH_UPPER_HALF || cell->glyph == GLYPH_LOWER_HALF)) {
            /* Only a background can be seen through, and in a light theme the ground is in front.
             */
            *cell = (Cell){cell->glyph ^ GLYPH_UPPER_HALF ^ GLYPH_LOWER_HALF, cell->back, BACKDROP,
                           cell->dots ^ 0xff, cell->flags};
        }
    }
}
