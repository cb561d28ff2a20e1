#include "termarium/gfx/wakes.h"

#include <stdlib.h>

enum { ROUND_TICKS = 4, MOST_MARKS = 1 << 16 };

#define FAINTEST 0.08f
#define LEAST_RADIUS 2.4f

static WakeMark *mark_at(const Wakes *wakes, uint32_t index) {
    return &wakes->marks[(wakes->first + index) & (wakes->capacity - 1)];
}

static void forget_oldest(Wakes *wakes) {
    wakes->first++;
    wakes->count--;
}

bool wakes_due(const Wakes *wakes, uint64_t tick) {
    return wakes->count == 0 || tick - mark_at(wakes, wakes->count - 1)->tick >= ROUND_TICKS;
}

void wakes_add(Wakes *wakes, WakeMark mark) {
    if (wakes->count == MOST_MARKS) {
        forget_oldest(wakes);
    } else if (wakes->count == wakes->capacity) {
        Wakes larger = {.count = wakes->count, .capacity = max_u32(2 * wakes->capacity, 1024)};
        larger.marks = memory_zeroed(larger.capacity, sizeof *larger.marks);
        for (uint32_t index = 0; index < wakes->count; index++)
            larger.marks[index] = *mark_at(wakes, index);
        wakes_free(wakes);
        *wakes = larger;
    }
    *mark_at(wakes, wakes->count++) = mark;
}

void wakes_draw(Wakes *wakes, Canvas *canvas, const Camera *camera, uint64_t tick,
                float persistence, float strength) {
    const float life = ROUND_TICKS * logf(FAINTEST) / logf(persistence);
    while (wakes->count > 0 && (float)(tick - mark_at(wakes, 0)->tick) > life)
        forget_oldest(wakes);
    const float scale = camera_scale(camera);
    for (uint32_t index = 0; index < wakes->count; index++) {
        const WakeMark *mark = mark_at(wakes, index);
        const float left = 1 - (float)(tick - mark->tick) / life;
        const float natural = mark->radius * scale * (0.5f + 0.5f * left);
        const float radius = max_f(natural, LEAST_RADIUS);
        /* A mark widened to be visible is thinned to match, or slow swimmers would leave blots. */
        const float opacity = strength * left * left * max_f(natural / radius, 0.25f);
        const Sightings seen = camera_sight(camera, mark->place, radius);
        for (uint32_t copy = 0; copy < seen.count; copy++)
            canvas_glow(canvas, seen.at[copy], radius, mark->colour, opacity);
    }
}

void wakes_free(Wakes *wakes) {
    free(wakes->marks);
    *wakes = (Wakes){0};
}
