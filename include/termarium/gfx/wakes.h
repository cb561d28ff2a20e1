#pragma once

#include "termarium/gfx/camera.h"
#include "termarium/gfx/stamps.h"

/*
 * What a watcher remembers of things that move: where each last made a whole stride, and fading
 * marks of its earlier ones. Marks are points in world space, so they stay put under a moving
 * camera and sharp at any zoom. None of this belongs to the world. Start from {0}.
 */
typedef struct {
    Point place;
    float radius;
    Rgb colour;
    uint64_t tick;
} WakeMark;

/* How a mover was last shown. Holding it until the change is worth showing keeps cells still. */
typedef struct {
    bool taken;
    Point place;
    float heading, beat; /* in turns */
    float gape;
    uint64_t tick;
    uint32_t kills;
    uint64_t kill_tick; /* when the last was seen, or 0 */
    Point kill_place;
} HeldPose;

typedef struct {
    uint64_t id;
    Point place;
    Point stride; /* how it got there; zero if it has not been seen to move */
    uint32_t frame;
    HeldPose pose;
} Track;

/* Figures that a world keeps from one frame to the next, while the view stays the same. */
typedef struct {
    float *values;
    size_t count;
    float setting;  /* whatever else they depend on */
    Rgb colours[2]; /* the chief of those they are painted in, if a theme can change them */
    Camera view;
    uint64_t tick, commands;
} Afterimage;

/* False after a change of view or setting, or a command. */
bool afterimage_holds(const Afterimage *afterimage, const Afterimage *now);
void afterimage_keep(Afterimage *afterimage, Afterimage now);
/* Blends `now` with the afterimage, which forgets over about `ticks`, and keeps the result. */
void afterimage_blend(Afterimage *afterimage, Afterimage now, float ticks);

typedef struct {
    WakeMark *marks; /* a ring, oldest first */
    uint32_t first, count, capacity;
    Track *tracks; /* hashed by id */
    uint32_t track_capacity, frame;
    uint64_t tick, frame_ticks; /* of this frame, and since the last */
    Afterimage afterimage;
    Stamps stamps;
} Wakes;

/*
 * Starts a frame in which up to `movers` will be tracked: draws the marks and forgets the faded.
 * `persistence` is the share of a mark that outlasts four ticks.
 */
void wakes_draw(Wakes *wakes, Canvas *canvas, const Camera *camera, uint64_t tick, uint32_t movers,
                float persistence, float strength);
/* The ticks that a mark lasts. */
float wakes_life(float persistence);
/* Starts a frame without drawing, for a world that shows the marks in its own way. */
void wakes_age(Wakes *wakes, uint64_t tick, uint32_t movers, float life);

static inline WakeMark *wakes_mark(const Wakes *wakes, uint32_t index) {
    return &wakes->marks[(wakes->first + index) & (wakes->capacity - 1)];
}

void wakes_leave(Wakes *wakes, WakeMark mark);
/* Starts to fetch what is remembered of a mover, which no cache holds from the last frame. */
void wakes_expect(const Wakes *wakes, uint64_t id);
/* Not yet `taken` if the mover was not in the last frame. Good until the next mover is noted. */
HeldPose *wakes_pose(Wakes *wakes, uint64_t id, Point place);
/*
 * Notes where a mover is now. Drawing a speck at its track, not its true place, hides jitter of
 * less than a dot: the picture is calmer, and far fewer cells change.
 */
Track wakes_track(Wakes *wakes, const Camera *camera, uint64_t id, WakeMark now);
void wakes_free(Wakes *wakes);
