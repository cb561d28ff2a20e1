#include "termarium/gfx/camera.h"

/* A sliver of a canvas crops a torus rather than repeat it over and over. */
#define MOST_REPEATS 1.5f

Camera camera_fitted(Point world, Point canvas) {
    return (Camera){.world = world,
                    .canvas = canvas,
                    .centre = {world.x / 2, world.y / 2},
                    .zoom = 1,
                    .stretch = 1};
}

bool camera_same_view(const Camera *a, const Camera *b) {
    return a->zoom == b->zoom && a->centre.x == b->centre.x && a->centre.y == b->centre.y &&
           a->canvas.x == b->canvas.x && a->canvas.y == b->canvas.y;
}

/* The canvas's height, in widths of a dot. */
static float squared_height(const Camera *camera) {
    return camera->stretch == 1 ? camera->canvas.y
                                : 2 * roundf(camera->canvas.y * camera->stretch / 2);
}

/* An offset in dots, in the world's units. */
static Point world_offset(const Camera *camera, Point dots) {
    const float scale = camera_scale(camera);
    const float stretch = max_f(squared_height(camera), 1) / max_f(camera->canvas.y, 1);
    return (Point){dots.x / scale, dots.y * stretch / scale};
}

Camera camera_squared(const Camera *camera) {
    Camera squared = *camera;
    squared.canvas.y = squared_height(camera);
    squared.stretch = 1;
    return squared;
}

float camera_scale(const Camera *camera) {
    const float across = max_f(camera->canvas.x, 1) / camera->world.x;
    const float down = max_f(squared_height(camera), 1) / camera->world.y;
    const float least = camera->walled ? 0 : max_f(across, down) / MOST_REPEATS;
    return max_f(min_f(across, down), least) * camera->zoom;
}

/* Round a torus, or else up to `margin` from a wall. */
static Point bring_inside(const Camera *camera, Point place, Point margin) {
    const Point world = camera->world;
    if (!camera->walled)
        return (Point){wrap_f(place.x, world.x), wrap_f(place.y, world.y)};
    margin = (Point){min_f(margin.x, world.x / 2), min_f(margin.y, world.y / 2)};
    return (Point){clamp_f(place.x, margin.x, world.x - margin.x),
                   clamp_f(place.y, margin.y, world.y - margin.y)};
}

static void move_centre(Camera *camera, float x, float y) {
    const float per_dot = 1 / camera_scale(camera);
    camera->centre =
        bring_inside(camera, (Point){camera->centre.x + x, camera->centre.y + y},
                     (Point){camera->canvas.x / 2 * per_dot, squared_height(camera) / 2 * per_dot});
}

void camera_pan(Camera *camera, Point dots) {
    const Point offset = world_offset(camera, dots);
    move_centre(camera, offset.x, offset.y);
}

Point camera_to_world(const Camera *camera, Point dot) {
    const Point offset =
        world_offset(camera, (Point){dot.x - camera->canvas.x / 2, dot.y - camera->canvas.y / 2});
    return bring_inside(camera, (Point){camera->centre.x + offset.x, camera->centre.y + offset.y},
                        (Point){0.5f, 0.5f});
}

void camera_zoom(Camera *camera, float zoom, Point pin) {
    camera->centre = camera_to_world(camera, pin);
    camera->zoom = clamp_f(zoom, 1, CAMERA_MAX_ZOOM);
    camera_pan(camera, (Point){camera->canvas.x / 2 - pin.x, camera->canvas.y / 2 - pin.y});
}

void camera_approach(Camera *camera, Point place, float share) {
    const Point lap = camera_lap(camera);
    move_centre(camera, ring_offset(camera->centre.x, place.x, lap.x) * share,
                ring_offset(camera->centre.y, place.y, lap.y) * share);
}
