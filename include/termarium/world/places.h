#pragma once

#include "termarium/base/text.h"

/* A row of a user's table of places. */
typedef struct {
    double x, y;
    Label name;
    uint32_t line;
} PlaceRow;

/* What x and y measure. */
typedef enum {
    FRAME_CELLS,   /* the world's own units, from its top left */
    FRAME_DEGREES, /* longitude and latitude */
    FRAME_PLANE,   /* east and north, in any one unit */
    FRAME_UNSTATED /* titled just x and y: cells, unless the values say degrees */
} PlaceFrame;

typedef struct {
    PlaceRow *rows;
    uint32_t count;
    PlaceFrame frame;
    Sentence remarks; /* what was assumed or left out, each sentence after a space */
} Places;
