#pragma once

#include "termarium/base/engine.h"
#include "termarium/gfx/colour.h"

/*
 * On a terminal's canvas the alpha of ink says what kind it is. Fine ink shows as dots. Paint has
 * soft edges and solid ink has hard ones, and both show as blocks. Below 0x80 it is a letter.
 */
#define INK_FINE 0xff000000
#define INK_PAINT 0xfe000000
#define INK_SOLID 0xfd000000
#define INK_LETTER(letter) ((uint32_t)(letter) << 24)

/* How many blocks a terminal's cell can be cut into. */
typedef struct {
    int32_t across, down;
} Grain;

typedef struct {
    int32_t first, last;
} RowRange;

/*
 * A picture in two layers. Ink is fine detail, one value a dot; under it the wash is soft colour,
 * one value for each two-by-two dots. A terminal cell is 2x4 dots: one braille character, or two
 * half-blocks of wash. All coordinates are in dots, and anything off the canvas is clipped.
 */
typedef struct {
    int32_t width, height; /* even */
    Tint *wash;
    uint32_t *ink; /* 0xAARRGGBB */
    bool smooth;   /* soft-edged ink for images; a terminal's dots are either on or off */
    bool live;     /* an image that is redrawn as it is watched, so its backdrop may lag a little */
    bool coarse;   /* dots cannot be told apart where it is shown, so a speck should be just one */
    float haze_cut;   /* the share of every glow left out, where few colours would make it mud */
    bool few_colours; /* gradients would show as bands */
    bool plain;       /* there are too few colours for scenery */
    bool lettered;    /* what must not be mistaken needs a glyph of its own */
    bool see_through; /* the theme's empty water will show what is behind the terminal */
    bool crisp;       /* no colours are to be blended in a cell; needed for solid ink and letters */
    Grain grain;      /* zero unless it is for a terminal */
    Rgb (*shown_as)(Rgb colour); /* the nearest in a palette, if there is one */
    float *cover;                /* these two are figure_paint's */
    RowRange *spans;
} Canvas;

/* Whether any figure has been painted on it since it was last resized. */
static inline bool canvas_is_painted(const Canvas *canvas) {
    return canvas->cover != NULL;
}

/* Mixed with as little of `towards` as gives it that contrast with `ground`, once both are shown.
 */
Rgb canvas_set_off(const Canvas *canvas, Rgb colour, Rgb ground, float contrast, Rgb towards);

void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);
void canvas_fill(Canvas *canvas, Rgb colour);
/* Fills the wash from the top down. */
void canvas_shade(Canvas *canvas, const Gradient *gradient);
/* Softens the wash over `radius` dots each way. */
void canvas_blur(Canvas *canvas, float radius);
/* It is then no longer crisp. */
void canvas_clear_ink(Canvas *canvas);

/* The size in dots of one block of the grain. */
static inline Point canvas_block_size(const Canvas *canvas) {
    return (Point){2 / (float)canvas->grain.across, 4 / (float)canvas->grain.down};
}

/* The rows of dots in a row of blocks. Of three rows to a cell, the middle one has two dots. */
static inline RowRange canvas_block_rows(const Canvas *canvas, int32_t y) {
    const int32_t down = canvas->grain.down;
    /* Spelled out, since dividing by a variable would be most of the cost of a block. */
    const int32_t first = down == 3 ? (4 * y + 1) / 3 : y * (down == 2 ? 2 : 1);
    const int32_t end = down == 3 ? (4 * y + 5) / 3 : first + (down == 2 ? 2 : 1);
    return (RowRange){y < 0 ? -1 : first, min_i32(end, canvas->height) - 1};
}

/* Sets the blocks from `first` to `last` across, in those rows, to a kind of ink and a colour. */
static inline void canvas_blocks(Canvas *canvas, int32_t first, int32_t last, RowRange rows,
                                 uint32_t ink) {
    const int32_t wide = 3 - canvas->grain.across;
    const int32_t end = min_i32((last + 1) * wide, canvas->width);
    if (rows.first < 0 || rows.first > rows.last)
        return;
    /* A block has one row of dots or two. */
    uint32_t *upper = canvas->ink + (ptrdiff_t)rows.first * canvas->width;
    uint32_t *lower = canvas->ink + (ptrdiff_t)rows.last * canvas->width;
    for (int32_t x = max_i32(first * wide, 0); x < end; x++)
        upper[x] = lower[x] = ink;
}

static inline void canvas_block(Canvas *canvas, int32_t x, RowRange rows, uint32_t ink) {
    canvas_blocks(canvas, x, x, rows, ink);
}

/* Takes the whole of its cell, on a crisp canvas. */
void canvas_letter(Canvas *canvas, Point at, char letter, Rgb colour);
void canvas_dot(Canvas *canvas, Point at, Rgb colour);
void canvas_line(Canvas *canvas, Point from, Point to, Rgb colour);
/* Inks the band between two radii; a negative inner radius gives a disc. */
void canvas_ring(Canvas *canvas, Point centre, float inner, float outer, Rgb colour);
/* Tints the wash by `strength` at the centre, fading to nothing at the radius. */
void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb colour, float strength);

/* Both layers as a pixel for each dot. */
void canvas_compose(const Canvas *canvas, Isa isa, uint32_t *pixels);
/* The same as three bytes a dot. The caller frees it. */
uint8_t *canvas_flatten(const Canvas *canvas);
