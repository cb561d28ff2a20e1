#include "termarium/store/export/pictures.h"

#include "termarium/gfx/png.h"

#include <stdlib.h>

#define MOST_PIXELS 16e6f
/* The longer side of a zoomed picture is at least this. */
#define CLOSE_UP_SIDE 1600.0f

Shot shot_of_world(const World *world, const Theme *theme) {
    return (Shot){world_camera(world, world_span(world)), theme, NOBODY};
}

Shot shot_of_view(const World *world, const Theme *theme, const Camera *camera) {
    const bool whole = camera->zoom <= 1 || camera->canvas.x < 2 || camera->canvas.y < 2;
    return whole ? shot_of_world(world, theme) : (Shot){camera_squared(camera), theme, NOBODY};
}

static Camera enlarged(Camera camera, float wanted) {
    const Point shape = camera.canvas;
    const float scale = min_f(sqrtf(MOST_PIXELS / (shape.x * shape.y)), wanted);
    /* Even, as canvases and video codecs need; a size that is whole but for rounding stays so. */
    camera.canvas =
        (Point){2 * ceilf(shape.x * scale / 2 - 1e-3f), 2 * ceilf(shape.y * scale / 2 - 1e-3f)};
    return camera;
}

static Camera at_full_size(const World *world, const Camera *camera) {
    const float natural = max_f(world->kind->picture_scale, 1) / camera_scale(camera);
    const float close = CLOSE_UP_SIDE / max_f(camera->canvas.x, camera->canvas.y);
    return enlarged(*camera, camera->zoom > 1 ? max_f(natural, close) : natural);
}

static void draw(const World *world, const Shot *shot, Camera camera, Wakes *wakes,
                 Canvas *canvas) {
    world->kind->draw(world, &(Scene){.canvas = canvas,
                                      .camera = &camera,
                                      .theme = shot->theme,
                                      .view = &world->view,
                                      .wakes = wakes,
                                      .highlighted = shot->highlighted});
}

static Pixels pixels_of(const Canvas *canvas) {
    return (Pixels){canvas->width, canvas->height, canvas_flatten(canvas)};
}

static Pixels take_on(Canvas *canvas, const World *world, const Shot *shot, Camera camera,
                      Wakes *wakes) {
    canvas->smooth = true;
    if (canvas->width != (int32_t)camera.canvas.x || canvas->height != (int32_t)camera.canvas.y)
        canvas_resize(canvas, (int32_t)camera.canvas.x, (int32_t)camera.canvas.y);
    else
        canvas_clear_ink(canvas);
    draw(world, shot, camera, wakes, canvas);
    return pixels_of(canvas);
}

static Pixels take(const World *world, const Shot *shot, Camera camera, Wakes *wakes) {
    Canvas canvas = {0};
    const Pixels pixels = take_on(&canvas, world, shot, camera, wakes);
    canvas_free(&canvas);
    return pixels;
}

Pixels shot_take(const World *world, const Shot *shot, Wakes *wakes, uint32_t width,
                 Canvas *canvas) {
    return take_on(canvas, world, shot,
                   enlarged(shot->camera, (float)width / shot->camera.canvas.x), wakes);
}

/* Wakes lie in world space, so drawing on no canvas at all still lays them. */
void export_lay_wakes(const World *world, const Shot *shot, Wakes *wakes) {
    draw(world, shot, at_full_size(world, &shot->camera), wakes, &(Canvas){0});
}

void export_frame(Pixels pixels, FILE *stream) {
    fprintf(stream, "P6\n%d %d\n255\n", pixels.width, pixels.height);
    fwrite(pixels.bytes, 3 * (size_t)pixels.width, (size_t)pixels.height, stream);
    free(pixels.bytes);
}

/* Frees the pixels. */
static bool write_png(Pixels pixels, FILE *stream, Error *error) {
    Buffer png = {0};
    buffer_add_png(&png, (PngSource){pixels.width, pixels.height, .rgb = pixels.bytes});
    fwrite(png.bytes, 1, png.length, stream);
    buffer_free(&png);
    free(pixels.bytes);
    return !ferror(stream) || error_system(error, "write", "the picture");
}

bool export_png(const World *world, const Shot *shot, Wakes *wakes, FILE *stream, Error *error) {
    return write_png(take(world, shot, at_full_size(world, &shot->camera), wakes), stream, error);
}

float shot_pixel_count(const World *world, const Shot *shot) {
    const Point size = at_full_size(world, &shot->camera).canvas;
    return size.x * size.y;
}

bool export_canvas(const Canvas *canvas, FILE *stream, Error *error) {
    return write_png(pixels_of(canvas), stream, error);
}

void export_postcard(const World *world, const Theme *theme, uint32_t side, Buffer *png) {
    const Point span = world_span(world);
    const Shot shot = shot_of_world(world, theme);
    Wakes wakes = {0};
    const Pixels pixels =
        take(world, &shot, enlarged(shot.camera, (float)side / max_f(span.x, span.y)), &wakes);
    buffer_add_png(png, (PngSource){pixels.width, pixels.height, pixels.bytes, .tight = true});
    free(pixels.bytes);
    wakes_free(&wakes);
}
