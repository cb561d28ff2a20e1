#include "termarium/gfx/camera.h"

/* A sliver of a canvas crops the world rather than repeat it over and over. */
#define MOST_REPEATS 1.5f

Camera camera_fitted(Point world, Point canvas) {
    return (Camera){world, canvas, {world.x / 2, world.y / 2}, 1};
}

bool camera_same_view(const Camera *a, const Camera *b) {
    return a->zoom == b->zoom && a->centre.x == b->centre.x && a->centre.y == b->centre.y;
}

float camera_scale(const Camera *camera) {
    const float across = max_f(camera->canvas.x, 1) / camera->world.x;
    const float down = max_f(camera->canvas.y, 1) / camera->world.y;
    return max_f(min_f(across, down), max_f(across, down) / MOST_REPEATS) * camera->zoom;
}

static void move_centre(Camera *camera, float x, float y) {
    camera->centre = (Point){wrap_f(camera->centre.x + x, camera->world.x),
                             wrap_f(camera->centre.y + y, camera->world.y)};
}

void camera_pan(Camera *camera, Point dots) {
    const float scale = camera_scale(camera);
    move_centre(camera, dots.x / scale, dots.y / scale);
}

Point camera_to_world(const Camera *camera, Point dot) {
    Camera moved = *camera;
    camera_pan(&moved, (Point){dot.x - camera->canvas.x / 2, dot.y - camera->canvas.y / 2});
    return moved.centre;
}

void camera_zoom(Camera *camera, float zoom, Point pin) {
    camera->centre = camera_to_world(camera, pin);
    camera->zoom = clamp_f(zoom, 1, CAMERA_MAX_ZOOM);
    camera_pan(camera, (Point){camera->canvas.x / 2 - pin.x, camera->canvas.y / 2 - pin.y});
}

void camera_approach(Camera *camera, Point place, float share) {
    move_centre(camera, ring_offset(camera->centre.x, place.x, camera->world.x) * share,
                ring_offset(camera->centre.y, place.y, camera->world.y) * share);
}
