#pragma once

#include "termarium/gfx/canvas.h"

typedef enum {
    COLOURS_TRUE,
    COLOURS_256,
    COLOURS_16,
    COLOURS_NONE,
    COLOUR_DEPTH_COUNT
} ColourDepth;
/* The last two add finer blocks to all that `braille` has. */
typedef enum {
    GLYPHS_BRAILLE,
    GLYPHS_BLOCKS,
    GLYPHS_ASCII,
    GLYPHS_SEXTANTS,
    GLYPHS_OCTANTS,
    GLYPH_SET_COUNT
} GlyphSet;

static inline bool glyphs_have_braille(GlyphSet glyphs) {
    return glyphs != GLYPHS_BLOCKS && glyphs != GLYPHS_ASCII;
}

/* What a terminal can show. */
typedef struct {
    ColourDepth colours;
    GlyphSet glyphs;
} Look;

/* Tells whoever draws on a canvas what can be shown of it. */
void canvas_set_look(Canvas *canvas, Look look);

typedef enum {
    CELL_BOLD = 1,
    CELL_TEXT = 2,  /* sent exactly, and before the picture */
    CELL_URGENT = 4 /* picture that is sent before the rest of it */
} CellFlag;

enum {
    GLYPH_BRAILLE = 0x2800,
    GLYPH_UPPER_HALF = 0x2580,
    GLYPH_LOWER_HALF = 0x2584,
    GLYPH_WIDE_TAIL = 0 /* the right half of a double-width character */
};

/* Which of a cell's eight dots a glyph covers, in braille's numbering. */
enum { DOTS_UPPER = 0x1b, DOTS_LOWER = 0xe4 };

static inline uint32_t dot_count(uint32_t dots) {
    dots = (dots & 0x55) + (dots >> 1 & 0x55);
    dots = (dots & 0x33) + (dots >> 2 & 0x33);
    return (dots & 0x0f) + (dots >> 4);
}

typedef struct {
    uint32_t glyph;
    Rgb fore, back;
    uint16_t dots, flags;
} Cell;

typedef struct {
    int32_t x, y, width, height;
} Rect;

static inline bool rect_empty(Rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_holds(Rect rect, int32_t x, int32_t y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

typedef struct {
    int32_t columns, rows;
    Cell *cells;
} Screen;

/* Leaves every cell zeroed. */
void screen_resize(Screen *screen, int32_t columns, int32_t rows);
void screen_free(Screen *screen);

static inline size_t screen_area(const Screen *screen) {
    return (size_t)screen->columns * (size_t)screen->rows;
}

static inline Cell *screen_cell(const Screen *screen, int32_t x, int32_t y) {
    return &screen->cells[y * screen->columns + x];
}

/* Both take the `ground`, the colour of nothing at all, which plain terminals leave blank. */
/* Turns a canvas into cells, 2x4 dots each, with its corner at a place on the screen. */
void screen_put_canvas(Screen *screen, int32_t x, int32_t y, const Canvas *canvas, Look look,
                       Rgb ground);
/* Brings a cell of text within what the terminal can show. */
void cell_fit_text(Cell *cell, Look look, Rgb ground);
