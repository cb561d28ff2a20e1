#pragma once

/* The geometry of the plate, where a cell is one world unit. */

#include "termarium/world/space/field.h"

/* A crumb fills the cells within this many of its own. */
enum { CRUMB_RADIUS = 2 };

/* Ways are numbered clockwise from east, so the even ones are straight. */
enum { WAYS = 8 };
static const int8_t way_x[WAYS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int8_t way_y[WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};

typedef struct {
    int32_t x, y;
} Square;

static inline uint32_t square_cell(const Field *plate, Square square) {
    return (uint32_t)(square.y * plate->width + square.x);
}

/* From less than one lap outside. */
static inline int32_t ring_place(int32_t place, int32_t size) {
    return place < 0 ? place + size : place >= size ? place - size : place;
}

/* hypotf differs between C libraries. */
static inline float length_of(Point offset) {
    return sqrtf(offset.x * offset.x + offset.y * offset.y);
}

static inline uint32_t cell_under(const Field *field, Point place) {
    return (uint32_t)((int32_t)place.y * field->width + (int32_t)place.x);
}
