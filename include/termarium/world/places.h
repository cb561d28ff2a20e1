#pragma once

#include "termarium/base/text.h"

/* A row of a user's table of places. */
typedef struct {
    double x, y; /* or longitude and latitude, in degrees */
    Label name;
    uint32_t line;
} PlaceRow;

typedef struct {
    PlaceRow *rows;
    uint32_t count;
    bool geographic;
} Places;
