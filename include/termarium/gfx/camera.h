#pragma once

#include "termarium/base/maths.h"

#define CAMERA_MAX_ZOOM 12.0f

/* Which part of a toroidal world a canvas shows. */
typedef struct {
    Point world;  /* the world's size, in its own units */
    Point canvas; /* the canvas's size, in dots */
    Point centre;
    float zoom; /* 1 shows the whole world */
} Camera;

Camera camera_fitted(Point world, Point canvas);
/* Dots for each world unit. */
float camera_scale(const Camera *camera);
Point camera_to_world(const Camera *camera, Point dot);
void camera_pan(Camera *camera, Point dots);
/* Keeps what is under the dot `pin` where it is. */
void camera_zoom(Camera *camera, float zoom, Point pin);
/* Moves `share` of the way to a place, by the shortest route round the torus. */
void camera_approach(Camera *camera, Point place, float share);

/* A canvas of another shape than the world shows a little of it twice. */
typedef struct {
    Point at[4];
    uint32_t count;
} Sightings;

/* Where a place appears on the canvas, or within `margin` dots of it. */
Sightings camera_sight(const Camera *camera, Point place, float margin);
