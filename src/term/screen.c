#include "termarium/term/screen.h"

#include <stdlib.h>

void screen_resize(Screen *screen, int32_t columns, int32_t rows) {
    screen->columns = columns;
    screen->rows = rows;
    screen->cells = memory_resized(screen->cells, 0, screen_area(screen), sizeof *screen->cells);
}

void screen_free(Screen *screen) {
    free(screen->cells);
    *screen = (Screen){0};
}
