#pragma once

/* Marks for an axis of time, at round moments. */

#include "termarium/base/text.h"
#include "termarium/world/instruments/history.h"

/* The ticks between marks, so that a span has at most so many gaps. */
uint64_t axis_step(TickSpan span, uint32_t most);
/* As a time, or in ticks where the times of neighbouring marks would read alike. */
Label axis_label(uint64_t tick, uint64_t step, TickSpan span);
