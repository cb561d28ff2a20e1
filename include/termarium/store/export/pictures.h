#pragma once

/* A world drawn in pixels. */

#include "termarium/gfx/theme.h"
#include "termarium/world/world.h"

#include <stdio.h>

/* What a picture shows. The camera's canvas gives it a shape, and its size is chosen later. */
typedef struct {
    Camera camera;
    const Theme *theme;
    uint64_t highlighted; /* a species, or NOBODY */
} Shot;

/* The whole world. */
Shot shot_of_world(const World *world, const Theme *theme);
/* What a viewer's camera shows; the world just once, if that is all of it. */
Shot shot_of_view(const World *world, const Theme *theme, const Camera *camera);

typedef struct {
    int32_t width, height;
    uint8_t *bytes; /* red, green and blue; the caller frees them */
} Pixels;

/*
 * With even sides, and narrower where it would pass 16 million pixels. The canvas starts from {0},
 * and is kept for the next frame.
 */
Pixels shot_take(const World *world, const Shot *shot, Wakes *wakes, uint32_t width,
                 Canvas *canvas);

/* A picture's wakes are laid over the last of its ticks. */
enum { WAKE_TICKS = 120 };

/* Call on the ticks leading up to a picture, to give it wakes. */
void export_lay_wakes(const World *world, const Shot *shot, Wakes *wakes);
/* A binary PPM, which may follow another in a stream. Frees the pixels. */
void export_frame(Pixels pixels, FILE *stream);
/* At the world's full resolution, or finer if it is zoomed in. */
bool export_png(const World *world, const Shot *shot, Wakes *wakes, FILE *stream, Error *error);
/* How many pixels that has. */
float shot_pixel_count(const World *world, const Shot *shot);
/* Fills an empty buffer with a well-packed PNG of the whole world, `side` pixels at its longer. */
void export_postcard(const World *world, const Theme *theme, uint32_t side, Buffer *png);
/* As a PNG. */
bool export_canvas(const Canvas *canvas, FILE *stream, Error *error);
