#pragma once

#include "termarium/gfx/camera.h"
#include "termarium/gfx/canvas.h"

/*
 * Fading marks left in world space. Being points, not pixels, they stay put under a moving camera
 * and sharp at any zoom. They belong to whoever watches, not to the world. Start from {0}.
 */
typedef struct {
    Point place;
    float radius;
    Rgb colour;
    uint64_t tick;
} WakeMark;

typedef struct {
    WakeMark *marks; /* a ring, oldest first */
    uint32_t first, count, capacity;
} Wakes;

/* True when it is time for another round of marks. */
bool wakes_due(const Wakes *wakes, uint64_t tick);
void wakes_add(Wakes *wakes, WakeMark mark);
/* Forgets marks that have faded. `persistence` is the share of a mark that outlasts a round. */
void wakes_draw(Wakes *wakes, Canvas *canvas, const Camera *camera, uint64_t tick,
                float persistence, float strength);
void wakes_free(Wakes *wakes);
