#include "termarium/run/clip.h"

#include "termarium/base/ticks.h"
#include "termarium/run/replay.h"
#include "termarium/store/export/gif.h"

#include <stdlib.h>

enum {
    FRAME_TICKS = 4,
    FRAME_RATE = (int)TICKS_PER_SECOND / FRAME_TICKS,
    FRAMES = 10 * FRAME_RATE
};
enum { LEAD_TICKS = FRAMES * FRAME_TICKS + WAKE_TICKS };
enum { FRAMES_BETWEEN_SAMPLES = 15, FRAMES_TO_FORECAST = 15 };
/* Levels of colour, which are given up before any width is. */
enum { FINE_TOLERANCE = 2, COARSE_TOLERANCE = 12, TOLERANCE_STEP = 4, WORST_TOLERANCE = 20 };
enum { NARROWEST = 16 };

#define USUAL_PIXELS 400e3f
#define USUAL_MOST_WIDTH 1200.0f
/* A moving camera changes every pixel, so it rests until its subject is this far to the edge. */
#define ROAMING 0.45f
#define CHASE 0.15f
/* The share of its bytes that a clip may yet save, by growing coarser as it goes. */
#define SAVINGS 0.08

/* One playing of the clip. */
typedef struct {
    const Clip *clip;
    const World *present;
    World *world;
    Shot shot;
    Wakes wakes;
    Canvas canvas;
    uint32_t frames; /* still to come, the last of which is of the present */
    bool sighted;    /* whoever is followed has been seen, first at: */
    Point first_place;
} Take;

static bool replay_to(World *world, const World *present, uint64_t ticks_before, Error *error) {
    const Moment target =
        ticks_before == 0 ? world_moment(present) : (Moment){present->tick - ticks_before, 0};
    while (moment_compare(world_moment(world), target) < 0) {
        if (!replay_take_turn(world, &present->log, error))
            return false;
    }
    return true;
}

static bool refuse_past(Error *error) {
    return error_fail(error, "cannot make the clip: its replay misses the present");
}

static float beyond(float offset, float reach) {
    return offset - clamp_f(offset, -reach, reach);
}

static void follow(Take *take) {
    uint32_t index = 0;
    if (take->clip->followed == NOBODY || !world_find(take->world, take->clip->followed, &index))
        return;
    const Point place = take->world->kind->individual(take->world, index).place;
    Camera *camera = &take->shot.camera;
    const Lens lens = camera_lens(camera);
    const Point dots = {ring_offset(camera->centre.x, place.x, lens.lap.x) * lens.scale,
                        ring_offset(camera->centre.y, place.y, lens.lap.y) * lens.scale};
    camera_pan(camera, (Point){CHASE * beyond(dots.x, ROAMING * camera->canvas.x / 2),
                               CHASE * beyond(dots.y, ROAMING * camera->canvas.y / 2)});
    take->first_place = take->sighted ? take->first_place : place;
    take->sighted = true;
}

static bool take_begin(Take *take, const Clip *clip, World *past, const World *present,
                       Error *error) {
    *take = (Take){clip,
                   present,
                   world_copy(past, error),
                   clip->shot,
                   .canvas.live = true,
                   .frames = (uint32_t)((present->tick - past->tick) / FRAME_TICKS) + 1};
    if (take->world == NULL)
        return false;
    take->world->view = present->view;
    while (take->frames > FRAMES) {
        if (!replay_to(take->world, present, (uint64_t)--take->frames * FRAME_TICKS, error))
            return false;
        export_lay_wakes(take->world, &take->shot, &take->wakes);
    }
    return true;
}

static bool take_next_frame(Take *take, Error *error) {
    if (!replay_to(take->world, take->present, (uint64_t)--take->frames * FRAME_TICKS, error))
        return false;
    follow(take);
    return true;
}

static void take_end(Take *take) {
    world_destroy(take->world);
    wakes_free(&take->wakes);
    canvas_free(&take->canvas);
}

/* Samples the colours, finds where the camera starts, and proves that this is the real past. */
static bool rehearse(Clip *clip, World *past, World *present, Buffer *samples, Error *error) {
    Take take;
    bool sound = take_begin(&take, clip, past, present, error);
    while (sound && take.frames > 0) {
        sound = take_next_frame(&take, error);
        if (take.frames % FRAMES_BETWEEN_SAMPLES != 0) {
            export_lay_wakes(take.world, &take.shot, &take.wakes);
            continue;
        }
        const Pixels pixels =
            shot_take(take.world, &take.shot, &take.wakes, clip->width, &take.canvas);
        gif_sample(samples, pixels);
        free(pixels.bytes);
    }
    sound = sound && (world_hash(take.world) == world_hash(present) || refuse_past(error));
    if (take.sighted && clip->shot.camera.zoom > 1)
        camera_approach(&clip->shot.camera, take.first_place, 1);
    else
        clip->followed = NOBODY;
    take_end(&take);
    return sound;
}

/* Gives up once it is clear that the limit will be passed, with a forecast of the size. */
static bool film(const Clip *clip, World *past, const World *present, Gif *gif, double *bytes,
                 Error *error) {
    Take take;
    bool sound = take_begin(&take, clip, past, present, error);
    const int32_t finest = gif->tolerance;
    size_t first = 0;
    *bytes = 0;
    for (uint32_t done = 0; sound && take.frames > 0; done++) {
        sound = take_next_frame(&take, error);
        const Pixels pixels =
            shot_take(take.world, &take.shot, &take.wakes, clip->width, &take.canvas);
        gif_add(gif, pixels);
        free(pixels.bytes);
        first = done == 0 ? gif->bytes.length : first;
        const double each = (double)(gif->bytes.length - first) / max_u32(done, 1);
        /* The file ends with one more byte. */
        *bytes = (double)gif->bytes.length + each * take.frames + 1;
        const double excess = *bytes / (double)clip->byte_limit - 1;
        if (done < FRAMES_TO_FORECAST)
            continue;
        if (excess > SAVINGS * (done == FRAMES_TO_FORECAST ? 1 : 3))
            break;
        gif->tolerance =
            clamp_i32(gif->tolerance + (excess > -0.01 ? 1 : -1), finest, WORST_TOLERANCE);
    }
    take_end(&take);
    return gif_finish(gif, sound ? error : &(Error){0}) && sound;
}

static bool film_to_fit(Clip *clip, World *past, const World *present, const Buffer *samples,
                        FILE *stream, Error *error) {
    for (int32_t tolerance = FINE_TOLERANCE;;) {
        Gif gif = {samples, FRAME_RATE, .tolerance = tolerance};
        double bytes = 0;
        const bool filmed = film(clip, past, present, &gif, &bytes, error);
        const double room = (double)clip->byte_limit / bytes;
        if (filmed && room > 1)
            fwrite(gif.bytes.bytes, 1, gif.bytes.length, stream);
        buffer_free(&gif.bytes);
        if (!filmed || room > 1)
            return filmed;
        /* Bytes fall more slowly than the area, since the same things move in a smaller picture. */
        if (tolerance == COARSE_TOLERANCE)
            clip->width = (uint32_t)(clip->width * 0.97 * pow(room, 0.6)) / 2 * 2;
        /* One step saves about a third, which is no use if it is far over. */
        tolerance =
            room < 0.5 ? COARSE_TOLERANCE : min_i32(tolerance + TOLERANCE_STEP, COARSE_TOLERANCE);
        if (clip->width < NARROWEST)
            return error_fail(error, "the clip cannot be made to fit %s bytes",
                              label_count(clip->byte_limit).text);
    }
}

bool clip_write(const Clip *clip, World *past, World *present, FILE *stream, Error *error) {
    Clip fitted = *clip;
    const Point shape = clip->shot.camera.canvas;
    if (fitted.width == 0)
        fitted.width =
            (uint32_t)clamp_f(sqrtf(USUAL_PIXELS * shape.x / shape.y), NARROWEST, USUAL_MOST_WIDTH);
    Buffer samples = {0};
    const bool written =
        (past->tick <= present->tick || refuse_past(error)) &&
        (present->tick <= LEAD_TICKS || replay_to(past, present, LEAD_TICKS, error)) &&
        rehearse(&fitted, past, present, &samples, error) &&
        film_to_fit(&fitted, past, present, &samples, stream, error);
    buffer_free(&samples);
    return written;
}

World *clip_past_of_run(const char *run, const World *present, Error *error) {
    uint32_t count = 0;
    Checkpoint *checkpoints = checkpoints_list(run, &count);
    const Checkpoint *chosen = NULL;
    for (uint32_t index = 0; index < count; index++) {
        const Checkpoint *each = &checkpoints[index];
        if (each->summary.rules == present->kind->rules_version &&
            each->moment.tick + (chosen == NULL ? FRAME_TICKS : LEAD_TICKS) <= present->tick)
            chosen = each;
    }
    World *past = NULL;
    if (chosen == NULL)
        error_usage(error, "There is nothing to make a clip of yet");
    else
        past = save_read(checkpoint_path(run, chosen->moment).text, (Catalogue){&present->kind, 1},
                         present->engine, error);
    free(checkpoints);
    return past;
}

bool clip_past_update(ClipPast *past, World *world, Error *error) {
    if (past->newer != NULL && world->tick < past->newer->tick + LEAD_TICKS)
        return true;
    World *copy = world_copy(world, error);
    if (copy == NULL)
        return false;
    if (past->older != past->newer)
        world_destroy(past->older);
    *past = (ClipPast){past->newer != NULL ? past->newer : copy, copy};
    return true;
}

void clip_past_free(ClipPast *past) {
    if (past->older != past->newer)
        world_destroy(past->older);
    world_destroy(past->newer);
    *past = (ClipPast){0};
}
