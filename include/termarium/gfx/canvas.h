#pragma once

#include "termarium/gfx/colour.h"

/* Ink with this alpha is solid colour, which a terminal shows as blocks and not as dots. */
#define INK_PAINT 0xfe000000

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
    uint32_t *ink;  /* 0xAARRGGBB */
    bool smooth;    /* soft-edged ink for images; a terminal's dots are either on or off */
    bool coarse;    /* dots cannot be told apart where it is shown, so a speck should be just one */
    float haze_cut; /* the share of every glow left out, where few colours would make it mud */
    bool few_colours; /* gradients would show as bands */
    bool plain;       /* there are too few colours for scenery */
    float *cover;     /* these two are figure_paint's */
    RowRange *spans;
} Canvas;

/* Whether any figure has been painted on it since it was last resized. */
static inline bool canvas_is_painted(const Canvas *canvas) {
    return canvas->cover != NULL;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_free(Canvas *canvas);
void canvas_fill(Canvas *canvas, Rgb colour);
/* Fills the wash from the top down. */
void canvas_shade(Canvas *canvas, const Gradient *gradient);
void canvas_clear_ink(Canvas *canvas);

void canvas_dot(Canvas *canvas, Point at, Rgb colour);
void canvas_line(Canvas *canvas, Point from, Point to, Rgb colour);
/* Inks the band between two radii; a negative inner radius gives a disc. */
void canvas_ring(Canvas *canvas, Point centre, float inner, float outer, Rgb colour);
/* Tints the wash by `strength` at the centre, fading to nothing at the radius. */
void canvas_glow(Canvas *canvas, Point centre, float radius, Rgb colour, float strength);

/* Both layers as three bytes a dot. The caller frees it. */
uint8_t *canvas_flatten(const Canvas *canvas);
