#include "termarium/gfx/wakes.h"

#include <stdlib.h>
#include <string.h>

enum { PERSISTENCE_TICKS = 4, MOST_MARKS = 1 << 15, MOST_TRACKS = 1 << 17, PROBES = 8 };

#define FAINTEST 0.05f
/* In dots. A longer move is a jump: the world ran on between frames, and left no path to show. */
#define LEAST_STRIDE 1.7f
#define LONGEST_STRIDE 40.0f
#define LEAST_RADIUS 2.2f

static void forget_oldest(Wakes *wakes) {
    wakes->first++;
    wakes->count--;
}

void wakes_leave(Wakes *wakes, WakeMark mark) {
    if (wakes->count == MOST_MARKS) {
        forget_oldest(wakes);
    } else if (wakes->count == wakes->capacity) {
        const uint32_t capacity = max_u32(2 * wakes->capacity, 1024);
        WakeMark *marks = memory_zeroed(capacity, sizeof *marks);
        for (uint32_t index = 0; index < wakes->count; index++)
            marks[index] = *wakes_mark(wakes, index);
        free(wakes->marks);
        wakes->marks = marks;
        wakes->capacity = capacity;
        wakes->first = 0;
    }
    *wakes_mark(wakes, wakes->count++) = mark;
}

static void reserve_tracks(Wakes *wakes, uint32_t movers) {
    uint32_t capacity = max_u32(wakes->track_capacity, 1024);
    while (capacity < MOST_TRACKS && capacity < 2 * movers)
        capacity *= 2;
    if (capacity != wakes->track_capacity)
        wakes->tracks = memory_resized(wakes->tracks, 0, capacity, sizeof *wakes->tracks);
    wakes->track_capacity = capacity;
}

float wakes_life(float persistence) {
    return PERSISTENCE_TICKS * logf(FAINTEST) / logf(persistence);
}

void wakes_age(Wakes *wakes, uint64_t tick, uint32_t movers, float life) {
    reserve_tracks(wakes, movers);
    wakes->frame++;
    wakes->frame_ticks = tick - wakes->tick;
    wakes->tick = tick;
    while (wakes->count > 0 && (float)(tick - wakes_mark(wakes, 0)->tick) > life)
        forget_oldest(wakes);
}

void wakes_draw(Wakes *wakes, Canvas *canvas, const Camera *camera, uint64_t tick, uint32_t movers,
                float persistence, float strength) {
    const float life = wakes_life(persistence);
    wakes_age(wakes, tick, movers, life);
    const Lens lens = camera_lens(camera);
    for (uint32_t index = 0; index < wakes->count; index++) {
        const WakeMark *mark = wakes_mark(wakes, index);
        const float left = 1 - (float)(int32_t)(tick - mark->tick) / life;
        const float radius = max_f(mark->radius * lens.scale * (0.6f + 0.6f * left), LEAST_RADIUS);
        const Sightings seen = lens_sight(&lens, mark->place, radius);
        for (uint32_t copy = 0; copy < seen.count; copy++)
            canvas_glow(canvas, seen.at[copy], radius, mark->colour, strength * left * left);
    }
}

static uint32_t home_of(const Wakes *wakes, uint64_t id) {
    return (uint32_t)(id * UINT64_C(0x9e3779b97f4a7c15) >> 40) & (wakes->track_capacity - 1);
}

void wakes_expect(const Wakes *wakes, uint64_t id) {
    const Track *track = &wakes->tracks[home_of(wakes, id)];
    __builtin_prefetch(track);
    __builtin_prefetch(track + 1);
}

/* Its own slot, or else the one longest unused. */
static Track *slot_for(const Wakes *wakes, uint64_t id) {
    const uint32_t home = home_of(wakes, id);
    Track *stalest = &wakes->tracks[home];
    for (uint32_t probe = 0; probe < PROBES; probe++) {
        Track *track = &wakes->tracks[(home + probe) & (wakes->track_capacity - 1)];
        if (track->id == id)
            return track;
        if (wakes->frame - track->frame > wakes->frame - stalest->frame)
            stalest = track;
    }
    return stalest;
}

static inline Track *track_of(Wakes *wakes, uint64_t id, Point place) {
    Track *track = slot_for(wakes, id);
    if (track->id != id || wakes->frame - track->frame > 1)
        *track = (Track){.id = id, .place = place};
    track->frame = wakes->frame;
    return track;
}

HeldPose *wakes_pose(Wakes *wakes, uint64_t id, Point place) {
    return &track_of(wakes, id, place)->pose;
}

Track wakes_track(Wakes *wakes, const Camera *camera, uint64_t id, WakeMark now) {
    Track *track = track_of(wakes, id, now.place);
    const Point stride = {ring_offset(track->place.x, now.place.x, camera->world.x),
                          ring_offset(track->place.y, now.place.y, camera->world.y)};
    const float length = sqrtf(stride.x * stride.x + stride.y * stride.y);
    const float dots = length * camera_scale(camera);
    if (dots >= LEAST_STRIDE && length >= now.radius / 2) {
        if (dots < LONGEST_STRIDE)
            wakes_leave(wakes, (WakeMark){track->place, now.radius, now.colour, now.tick});
        track->place = now.place;
        track->stride = stride;
    }
    return *track;
}

bool afterimage_holds(const Afterimage *afterimage, const Afterimage *now) {
    return afterimage->count == now->count && afterimage->setting == now->setting &&
           memcmp(afterimage->colours, now->colours, sizeof now->colours) == 0 &&
           afterimage->commands == now->commands && camera_same_view(&afterimage->view, &now->view);
}

void afterimage_keep(Afterimage *afterimage, Afterimage now) {
    float *kept = afterimage->values;
    if (afterimage->count != now.count)
        kept = memory_resized(kept, 0, now.count, sizeof *kept);
    if (now.count > 0)
        memcpy(kept, now.values, now.count * sizeof *kept);
    *afterimage = now;
    afterimage->values = kept;
}

void afterimage_blend(Afterimage *afterimage, Afterimage now, float ticks) {
    const bool goes_on = afterimage_holds(afterimage, &now);
    const float left = goes_on ? expf(-(float)(now.tick - afterimage->tick) / ticks) : 0;
    for (size_t index = 0; goes_on && index < now.count; index++) {
        const float blend = lerp(now.values[index], afterimage->values[index], left);
        /* Left to fade, it would pass through slow denormals. */
        now.values[index] = blend > 1e-6f ? blend : 0;
    }
    afterimage_keep(afterimage, now);
}

void wakes_free(Wakes *wakes) {
    free(wakes->afterimage.values);
    stamps_free(&wakes->stamps);
    free(wakes->marks);
    free(wakes->tracks);
    *wakes = (Wakes){0};
}
