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
    bool loosely_named; /* the names were found under a title other than "name" */
    /*
     * To be laid as 0.1.0 did, for its hashes: x and y are cells, nothing is merged, loose names
     * are dropped, and the globe is cut at Greenwich or the date line.
     */
    bool literal;
    Sentence remarks; /* what was left out, each sentence after a space */
} Places;
