#include "termarium/term/screen.h"

#include <stdlib.h>

const char *const colour_depth_names[COLOUR_DEPTH_COUNT] = {"truecolor", "256", "16", "none"};
const char *const glyph_set_names[GLYPH_SET_COUNT] = {"braille", "blocks", "ascii"};

void screen_resize(Screen *screen, int32_t columns, int32_t rows) {
    screen->columns = columns;
    screen->rows = rows;
    screen->cells = memory_resized(screen->cells, 0, screen_area(screen), sizeof *screen->cells);
}

void screen_free(Screen *screen) {
    free(screen->cells);
    *screen = (Screen){0};
}
