#pragma once

#include "termarium/base/error.h"

/*
 * Takes a count of ticks off `text`: such as 12000, 12,000, 12_000 or 12k, or a time at 1x such as
 * 90s, 10m, 1.5h or 2d. What follows it must be nothing, or one of `ends`.
 */
bool ticks_take(const char **text, const char *ends, uint64_t *ticks, Error *error);
