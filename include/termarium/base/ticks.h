#pragma once

/* A world's time, as people write and read it. */

#include "termarium/base/error.h"
#include "termarium/base/text.h"

#define TICKS_PER_SECOND 60.0 /* at 1x */

/* As time at 1x, rounded down: "45 s", "2 min 30 s", "12 min", "3 h 20 min" or "2 days 4 h". */
Label label_time(uint64_t ticks);
/* Such as "3 h 20 min (tick 720,000)". */
Label label_time_and_tick(uint64_t tick);

/*
 * Takes a count of ticks off `text`: such as 12000, 12,000, 12_000 or 12k, or a time at 1x such as
 * 90s, 10m, 1.5h, 3h20m or 2d. What follows it must be nothing, or one of `ends`.
 */
bool ticks_take(const char **text, const char *ends, uint64_t *ticks, Error *error);
