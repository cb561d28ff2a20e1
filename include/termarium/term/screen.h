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

typedef enum { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_KITTY_IN_TMUX, PROTOCOL_SIXEL } Protocol;

/* In pixels. */
typedef struct {
    int32_t width, height;
} CellSize;

/* How a terminal takes real pixels. */
typedef struct {
    Protocol protocol;
    CellSize cell;
    bool overlays;      /* a picture with holes can be laid over an earlier one */
    uint32_t registers; /* the colours that one sixel picture may have */
} Graphics;

bool graphics_equal(Graphics a, Graphics b);

typedef enum {
    CELL_BOLD = 1,
    CELL_TEXT = 2,   /* sent exactly, and before the picture */
    CELL_URGENT = 4, /* picture that is sent before the rest of it */
    CELL_PIXELS = 8  /* blank text, in whose place the screen's image shows */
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
    uint32_t glyph; /* a character, or one with marks: see clusters.h */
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

/* Real pixels for some of a screen's cells. There are none while the area is empty. */
typedef struct {
    Rect area;
    Graphics graphics;
    ptrdiff_t stride;
    uint32_t *pixels; /* with MAX_LANES to spare */
} Image;

/* The first pixel of one of the screen's cells. */
static inline uint32_t *image_cell(const Image *image, int32_t x, int32_t y) {
    const CellSize cell = image->graphics.cell;
    return image->pixels + image->stride * (y - image->area.y) * cell.height +
           (ptrdiff_t)(x - image->area.x) * cell.width;
}

void image_fill_cell(const Image *image, int32_t x, int32_t y, uint32_t pixel);

/* Where the terminal's cursor rests between frames. It is hidden, but screen readers follow it. */
typedef struct {
    bool placed;
    int32_t x, y;
} Caret;

typedef struct {
    int32_t columns, rows;
    Cell *cells;
    Image image;
    Caret caret;
} Screen;

/* Leaves every cell zeroed, and no image or caret. */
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
/* Makes a canvas, with a dot for each pixel, the image of an area. Its cells are left blank. */
void screen_put_image(Screen *screen, Rect area, const Canvas *canvas, Graphics graphics, Isa isa,
                      Cell blank);
/* The same for either of two canvases of one size, at opposite corners of an image of `whole`. */
void screen_put_image_part(Screen *screen, Rect whole, Rect area, const Canvas *canvas,
                           Graphics graphics, Isa isa, Cell blank);
/* Brings a cell of text within what the terminal can show. */
void cell_fit_text(Cell *cell, Look look, Rgb ground);
