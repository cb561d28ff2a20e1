#pragma once

/* What an organism looks like: a tadpole. Lengths are in dots. */

#include "termarium/gfx/figure.h"

typedef struct {
    Point head;
    Point way;    /* of length 1 */
    float radius; /* of the head, which tapers to a point behind */
    float tail;   /* its length beyond that point */
    float beat;   /* of the tail and jaws, in turns */
    Rgb colour, snout;
    bool hunter;
} Body;

/* How far behind the middle of the head it tapers to a point, in radii. */
#define BODY_LENGTH 4.0f

/* It is built in `figure`, which keeps its memory for the next. */
void body_paint(const Body *body, Figure *figure, Canvas *canvas);
/* A cross, for a kill. */
void flash_paint(Point centre, float reach, Rgb colour, Canvas *canvas);
/* In fine dots. */
void body_draw_tail(const Body *body, Canvas *canvas);
