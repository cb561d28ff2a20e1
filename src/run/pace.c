#include "termarium/run/pace.h"

#include <math.h>

/* In seconds. A longer gap is a suspend or an overload, and racing after it would help nobody. */
#define LONGEST_DEBT 0.6
#define RATE_WINDOW 1.0

Pace pace_start(double speed, double now) {
    return (Pace){.speed = speed,
                  .haste = 1,
                  .updated = now,
                  .counting_since = now,
                  .rate = speed * TICKS_PER_SECOND};
}

static void restart(Pace *pace, double haste, double now) {
    const bool paused = pace->paused;
    *pace = pace_start(pace->speed, now);
    pace->paused = paused;
    pace->haste = haste;
}

void pace_hasten(Pace *pace, double haste, double now) {
    if (haste != pace->haste)
        restart(pace, haste, now);
}

void pace_update(Pace *pace, double now) {
    const double wanted = pace->speed * pace->haste * TICKS_PER_SECOND;
    const double elapsed = now - pace->updated;
    if (pace->paused ||
        (elapsed > LONGEST_DEBT && pace->owed < 1 && pace->speed != SPEED_FLAT_OUT)) {
        restart(pace, pace->haste, now);
        return;
    }
    pace->owed = fmin(pace->owed + elapsed * wanted, LONGEST_DEBT * wanted + 1);
    pace->updated = now;
    if (now - pace->counting_since >= RATE_WINDOW) {
        pace->rate = (double)pace->counted / (now - pace->counting_since);
        pace->counting_since = now;
        pace->counted = 0;
    }
}

bool pace_owes_tick(const Pace *pace) {
    return !pace->paused && (pace->speed == SPEED_FLAT_OUT || pace->owed >= 1);
}

void pace_count_tick(Pace *pace) {
    pace->owed = fmax(pace->owed - 1, 0);
    pace->counted++;
}

bool pace_behind(const Pace *pace) {
    return pace->owed > 2 + LONGEST_DEBT / 2 * pace->speed * TICKS_PER_SECOND;
}

bool pace_lagging(const Pace *pace) {
    return pace->rate + 2 < 0.9 * pace->speed * TICKS_PER_SECOND;
}
