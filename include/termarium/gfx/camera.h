#pragma once

#include "termarium/base/maths.h"

#define CAMERA_MAX_ZOOM 40.0f

/* Which part of a world a canvas shows. */
typedef struct {
    Point world;  /* the world's size, in its own units */
    Point canvas; /* the canvas's size, in dots */
    Point centre;
    float zoom;    /* 1 shows the whole world */
    float stretch; /* a dot's height over its width */
    bool walled;   /* the world ends at its edges, and is not a torus */
} Camera;

/* How far it is round the world. Behind walls, too far ever to be the shorter way. */
static inline Point camera_lap(const Camera *camera) {
    return camera->walled ? (Point){1e12f, 1e12f} : camera->world;
}

Camera camera_fitted(Point world, Point canvas);
bool camera_same_view(const Camera *a, const Camera *b);
/* The same view in square dots, with a whole even number of rows. Worlds draw only through these.
 */
Camera camera_squared(const Camera *camera);
/* Dots across for each world unit. */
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

/* A camera with its scale worked out, for placing many things in square dots. */
typedef struct {
    Camera camera;
    float scale;
    Point lap;
} Lens;

static inline Lens camera_lens(const Camera *camera) {
    return (Lens){camera_squared(camera), camera_scale(camera), camera_lap(camera)};
}

/* The two copies of a coordinate nearest the middle of the canvas, as far as they are in view. */
static inline uint32_t lens_copies(float offset, float lap, float extent, float margin,
                                   float out[2]) {
    const float other = offset - copysignf(lap, offset);
    out[0] = extent / 2 + offset;
    out[1] = extent / 2 + other;
    return (uint32_t)(fabsf(offset) <= extent / 2 + margin) +
           (uint32_t)(fabsf(other) <= extent / 2 + margin);
}

/* Where a place appears on the canvas, or within `margin` dots of it. */
static inline Sightings lens_sight(const Lens *lens, Point place, float margin) {
    const Camera *camera = &lens->camera;
    float xs[2];
    float ys[2];
    const uint32_t columns =
        lens_copies(ring_offset(camera->centre.x, place.x, lens->lap.x) * lens->scale,
                    lens->lap.x * lens->scale, camera->canvas.x, margin, xs);
    const uint32_t rows =
        lens_copies(ring_offset(camera->centre.y, place.y, lens->lap.y) * lens->scale,
                    lens->lap.y * lens->scale, camera->canvas.y, margin, ys);
    const Point second = columns == 2 ? (Point){xs[1], ys[0]} : (Point){xs[0], ys[1]};
    return (Sightings){{{xs[0], ys[0]}, second, {xs[0], ys[1]}, {xs[1], ys[1]}}, columns * rows};
}
