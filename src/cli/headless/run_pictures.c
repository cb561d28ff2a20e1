#include "run_pictures.h"

#include <string.h>

enum { WAKE_INTERVAL = 4 };
enum { USUAL_FRAME_EVERY = 10, USUAL_FRAME_WIDTH = 1280, WIDEST_FRAME = 8192 };

/* In MB. */
#define LEAST_GIF_LIMIT 0.1
#define MOST_GIF_LIMIT 100.0

static bool number_between(const char *text, double low, double high, double *value) {
    return text != NULL && text_to_double(text, value) && *value >= low && *value <= high;
}

static bool read_zoom(RunPictures *pictures, const char *text, Error *error) {
    Sentence copy = sentence_format("%s", text);
    char *rest = copy.text;
    double zoom = 1;
    double x = 0;
    double y = 0;
    const bool zooms = number_between(strsep(&rest, "@"), 1, CAMERA_MAX_ZOOM, &zoom);
    pictures->has_centre = rest != NULL;
    if (!zooms || (pictures->has_centre && !(number_between(strsep(&rest, ","), -1e9, 1e9, &x) &&
                                             number_between(rest, -1e9, 1e9, &y))))
        return error_usage(error,
                           "--zoom takes 1 to %g, and may add a place as in 3@800,500; "
                           "not '%s'",
                           CAMERA_MAX_ZOOM, text);
    pictures->zoom = (float)zoom;
    pictures->centre = (Point){(float)x, (float)y};
    return true;
}

static bool read_limit(Clip *clip, const char *text, Error *error) {
    double megabytes = 0;
    if (!number_between(text, LEAST_GIF_LIMIT, MOST_GIF_LIMIT, &megabytes))
        return error_usage(error, "--gif-limit takes %g to %g MB, not '%s'", LEAST_GIF_LIMIT,
                           MOST_GIF_LIMIT, text);
    clip->byte_limit = (size_t)(megabytes * 1e6);
    return true;
}

bool run_pictures_read(RunPictures *pictures, const Options *options, Output *outputs,
                       Error *error) {
    *pictures = (RunPictures){outputs, USUAL_FRAME_EVERY, USUAL_FRAME_WIDTH, .zoom = 1,
                              .clip.byte_limit = CLIP_BYTES};
    if (!option_ticks(options, OPT_FRAME_EVERY, 1, &pictures->frame_every, error) ||
        !option_integer(options, OPT_FRAME_WIDTH, 16, WIDEST_FRAME, &pictures->frame_width, error))
        return false;
    if (option_given(options, OPT_FRAME_WIDTH))
        pictures->clip.width = (uint32_t)pictures->frame_width;
    return (!option_given(options, OPT_ZOOM) ||
            read_zoom(pictures, options->value[OPT_ZOOM], error)) &&
           (!option_given(options, OPT_GIF_LIMIT) ||
            read_limit(&pictures->clip, options->value[OPT_GIF_LIMIT], error));
}

bool run_pictures_aim(RunPictures *pictures, const World *world, const Theme *theme, Error *error) {
    pictures->clip.shot = shot_of_world(world, theme);
    Camera *camera = &pictures->clip.shot.camera;
    const Point centre = pictures->has_centre ? pictures->centre : camera->centre;
    if (centre.x < 0 || centre.y < 0 || centre.x > camera->world.x || centre.y > camera->world.y)
        return error_usage(error, "--zoom: %g,%g is outside this world of %gx%g", centre.x,
                           centre.y, camera->world.x, camera->world.y);
    camera->zoom = pictures->zoom;
    camera_approach(camera, centre, 1);
    return true;
}

void run_pictures_update(RunPictures *pictures, World *world, const Ending *ending) {
    Output *frames = &pictures->outputs[OUT_FRAMES];
    Shot *shot = &pictures->clip.shot;
    const uint64_t every = pictures->frame_every;
    const uint64_t to_frame = (every - world->tick % every) % every;
    /* With a stop condition any tick may be the last. */
    const bool end_near = ending->last_tick - world->tick < WAKE_TICKS || ending->stops.count > 0 ||
                          ending->stops.seconds > 0;
    /* A script may raise or lower its walls. */
    shot->camera.walled = world_camera(world, shot->camera.canvas).walled;
    if (frames->stream != NULL && to_frame == 0) {
        export_frame(shot_take(world, shot, &pictures->wakes, (uint32_t)pictures->frame_width,
                               &pictures->canvas),
                     frames->stream);
        output_flush(frames);
    } else if (world->tick % WAKE_INTERVAL == 0 &&
               ((frames->stream != NULL && to_frame < WAKE_TICKS) ||
                (pictures->outputs[OUT_PNG].stream != NULL && end_near))) {
        export_lay_wakes(world, shot, &pictures->wakes);
    }
    if (pictures->outputs[OUT_GIF].stream != NULL && pictures->failure.kind == ERROR_NONE)
        clip_past_update(&pictures->past, world, &pictures->failure);
}

static bool draw_last(RunPictures *pictures, RunOutput kind, World *world, Error *error) {
    FILE *stream = pictures->outputs[kind].stream;
    if (kind == OUT_PNG)
        return export_png(world, &pictures->clip.shot, &pictures->wakes, stream, error);
    if (pictures->failure.kind == ERROR_NONE)
        return clip_write(&pictures->clip, pictures->past.older, world, stream, error);
    *error = pictures->failure;
    return false;
}

bool run_pictures_finish(RunPictures *pictures, World *world, Error *error) {
    bool done = true;
    for (RunOutput kind = OUT_PNG; kind <= OUT_GIF; kind++) {
        Output *output = &pictures->outputs[kind];
        const bool drawn =
            output->stream == NULL || draw_last(pictures, kind, world, done ? error : &(Error){0});
        if (output_flush(output) && !drawn) {
            output_abandon(output);
            done = false;
        }
    }
    return done;
}

void run_pictures_free(RunPictures *pictures) {
    wakes_free(&pictures->wakes);
    canvas_free(&pictures->canvas);
    clip_past_free(&pictures->past);
}
