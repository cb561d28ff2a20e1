#include "pen.h"

#include "palette.h"

#include "termarium/term/backdrop.h"
#include "termarium/term/clusters.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_CELL = 128, FIRST_BLOCK = 0x2580, LAST_BLOCK = 0x259f, BRIGHT = 96 * 96 };

Pen pen_start(Buffer *out, ColourDepth depth, int32_t columns) {
    return (Pen){.out = out, .depth = depth, .columns = columns, .x = -1, .y = -1};
}

/* This runs for every cell sent, where printf would be most of the cost. */
static char *put_number(char *at, int32_t number, char after) {
    const int32_t digits = 1 + (number >= 10) + (number >= 100) + (number >= 1000);
    for (int32_t place = digits; place-- > 0; number /= 10)
        at[place] = (char)('0' + number % 10);
    at[digits] = after;
    return at + digits + 1;
}

/* `ways` has the final letters for forwards and for backwards. */
static char *put_step(char *at, int32_t cells, const char ways[2]) {
    if (abs(cells) > 1)
        return put_number(at, abs(cells), ways[cells < 0]);
    *at = ways[cells < 0];
    return at + 1;
}

static char *put_move(const Pen *pen, char *at, int32_t x, int32_t y) {
    if (pen->y == y && pen->x == x)
        return at;
    at = stpcpy(at, "\033[");
    if (pen->y == y)
        return put_step(at, x - pen->x, "CD");
    if (pen->y >= 0 && pen->x == x)
        return put_step(at, y - pen->y, "BA");
    return put_number(put_number(at, y + 1, ';'), x + 1, 'H');
}

/* `base` is 30 for the foreground and 40 for the background. */
static char *put_colour(const Pen *pen, char *at, int32_t base, Rgb colour) {
    const int32_t index = palette_index(colour);
    if (pen->depth == COLOURS_NONE)
        return at;
    if (colour == BACKDROP)
        return put_number(at, base + 9, ';');
    if (pen->depth == COLOURS_16)
        return put_number(at, base + (index < 8 ? index : index + 52), ';');
    if (pen->depth == COLOURS_256)
        return put_number(stpcpy(put_number(at, base + 8, ';'), "5;"), index, ';');
    at = stpcpy(put_number(at, base + 8, ';'), "2;");
    at = put_number(at, rgb_red(colour), ';');
    return put_number(put_number(at, rgb_green(colour), ';'), rgb_blue(colour), ';');
}

static char *put_attributes(Pen *pen, char *at, const Cell *cell) {
    char *const start = at;
    at = stpcpy(at, "\033[");
    const bool bold = cell->flags & CELL_BOLD;
    if (!pen->has_style || bold != pen->bold) {
        at = stpcpy(at, bold ? "0;1;" : "0;");
        pen->bold = bold;
        pen->has_style = true;
        pen->has_fore = pen->has_back = false;
    }
    if (cell->glyph != ' ' && (!pen->has_fore || cell->fore != pen->fore)) {
        at = put_colour(pen, at, 30, cell->fore);
        pen->fore = cell->fore;
        pen->has_fore = true;
    }
    if (!pen->has_back || cell->back != pen->back) {
        at = put_colour(pen, at, 40, cell->back);
        pen->back = cell->back;
        pen->has_back = true;
    }
    if (at[-1] != ';')
        return start;
    at[-1] = 'm';
    return at;
}

static char *put_glyph(char *at, uint32_t glyph) {
    mbstate_t state = {0};
    const size_t length = wcrtomb(at, (wchar_t)glyph, &state);
    return length <= 4 ? at + length : stpcpy(at, "?");
}

/* With wrapping off, the cursor does not pass the last column, and a terminal would put the marks
 * of a character there on the one before it. */
static char *put_marked_glyph(char *at, uint32_t glyph, bool ends_row) {
    const Cluster cluster = glyph_cluster(glyph);
    at = stpcpy(at, ends_row ? "\033[?7h" : "");
    for (const wchar_t *character = cluster.characters; *character != 0; character++)
        at = put_glyph(at, (uint32_t)*character);
    return stpcpy(at, ends_row ? "\033[?7l" : "");
}

bool pen_would_spill(const Cell *left, const Cell *right) {
    const Cell *inked = right->glyph == ' ' ? left : right;
    return (left->glyph == ' ' || right->glyph == ' ') && inked->glyph >= FIRST_BLOCK &&
           inked->glyph <= LAST_BLOCK && rgb_distance(inked->fore, inked->back) > BRIGHT;
}

void pen_move(Pen *pen, int32_t x, int32_t y) {
    char bytes[LONGEST_CELL];
    buffer_add(pen->out, bytes, (size_t)(put_move(pen, bytes, x, y) - bytes));
    pen->x = x;
    pen->y = y;
}

void pen_put(Pen *pen, int32_t x, int32_t y, const Cell *cell, int32_t width) {
    char bytes[LONGEST_CELL];
    char *end = put_attributes(pen, put_move(pen, bytes, x, y), cell);
    /* An erase parts the run. */
    if (end == bytes && pen_would_spill(&pen->last, cell))
        end = stpcpy(end, "\033[X");
    const bool marked = glyph_has_marks(cell->glyph);
    end = marked ? put_marked_glyph(end, cell->glyph, x + width >= pen->columns)
                 : put_glyph(end, cell->glyph);
    pen->last = *cell;
    buffer_add(pen->out, bytes, (size_t)(end - bytes));
    pen->x = x + width;
    /* Terminals disagree about the cursor after the last column, a wide character or a mark. */
    pen->y = pen->x < pen->columns && width == 1 && !marked ? y : -1;
}
