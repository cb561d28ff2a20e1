#pragma once

/* A body on a terminal's canvas: its flesh in blocks, over what is thin in braille. */

#include "likeness.h"

#include "termarium/gfx/stamps.h"

/* Lengths are in dots. */
typedef struct {
    Point at;
    float radius;
    float heading; /* in turns */
    uint32_t ink;  /* the kind that its flesh has */
} Imprint;

/* Blocks are coarser than dots, and have room for less. */
float blockwork_detail(const Canvas *canvas, float radius);
/* `figure` is room to work in. */
void blockwork_draw(Likeness likeness, Imprint imprint, Canvas *canvas, Stamps *stamps,
                    Figure *figure);
