#pragma once

/* What an organism looks like: a tadpole. Lengths are in dots. */

#include "termarium/gfx/canvas.h"

typedef struct {
    Point head;
    Point way;    /* of length 1 */
    float radius; /* of the head, which tapers to a point behind */
    float tail;   /* its length beyond that point */
    float beat;   /* of the tail and jaws, in turns */
    Rgb colour;
    Rgb snout;
    bool hunter; /* it has jaws */
} Body;

/* How far behind the middle of the head it tapers to a point, in radii. */
#define BODY_LENGTH 3.2f

/* In fine dots. A cell cannot show both dots and paint, so draw every tail before any body. */
void body_draw_tail(const Body *body, Canvas *canvas);
/* Solid. In a terminal it has no soft edge, since each new colour costs more bytes than a cell. */
void body_paint(const Body *body, Canvas *canvas);
/* A solid star with four points. */
void flash_paint(Point centre, float reach, Rgb colour, Canvas *canvas);
