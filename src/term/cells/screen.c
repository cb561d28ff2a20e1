#include "termarium/term/screen.h"

#include "palette.h"

#include <stdlib.h>

void canvas_set_look(Canvas *canvas, Look look) {
    canvas->coarse = !glyphs_have_braille(look.glyphs);
    canvas->few_colours = look.colours != COLOURS_TRUE;
    canvas->plain = look.colours >= COLOURS_16;
    canvas->lettered = canvas->plain || look.glyphs == GLYPHS_ASCII;
    canvas->grain = (Grain){canvas->coarse ? 1 : 2, look.glyphs == GLYPHS_OCTANTS    ? 4
                                                    : look.glyphs == GLYPHS_SEXTANTS ? 3
                                                                                     : 2};
    canvas->shown_as = look.colours == COLOURS_256 ? palette_256 : NULL;
    canvas->haze_cut = canvas->few_colours ? 0.7f : look.glyphs == GLYPHS_BLOCKS ? 0.6f : 0;
}

void screen_resize(Screen *screen, int32_t columns, int32_t rows) {
    screen->columns = columns;
    screen->rows = rows;
    free(screen->image.pixels);
    screen->image = (Image){0};
    screen->caret = (Caret){0};
    screen->cells = memory_resized(screen->cells, 0, screen_area(screen), sizeof *screen->cells);
}

void screen_free(Screen *screen) {
    free(screen->cells);
    free(screen->image.pixels);
    *screen = (Screen){0};
}
