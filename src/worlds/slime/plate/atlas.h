#pragma once

/* From the globe to a flat map, and from there to the plate. */

#include "termarium/base/maths.h"
#include "termarium/world/places.h"

/* Cells between the outermost places and the plate's edge. */
enum { MAP_MARGIN = 16 };

/* On the globe of radius 1, or on a flat map with z at 0. */
typedef struct {
    double x, y, z;
} Position;

Position position_on_globe(double longitude, double latitude);
double position_distance(Position a, Position b);

/* Lambert's azimuthal equal-area, with north up at its centre. No latitude is special to it. */
typedef struct {
    Position centre, east, north;
} Projection;

/* Centred on the mean of some positions on the globe. */
Projection projection_about(const Position *positions, uint32_t count);
Position projection_apply(const Projection *projection, Position position);

/* What some positions on a flat map span. */
typedef struct {
    Position middle;
    double width, height;
} Region;

Region region_of(const Position *positions, uint32_t count);
/* With the region fitted to the plate. */
Point region_place(Region region, Point plate, Position position);
