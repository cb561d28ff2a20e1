#include "termarium/world/guide/axis.h"

#include "termarium/base/maths.h"
#include "termarium/base/ticks.h"

enum { SECOND = (int)TICKS_PER_SECOND, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

uint64_t axis_step(TickSpan span, uint32_t most) {
    static const uint32_t steps[] = {100,         200,         500,         10 * SECOND,
                                     30 * SECOND, MINUTE,      2 * MINUTE,  5 * MINUTE,
                                     10 * MINUTE, 20 * MINUTE, 30 * MINUTE, HOUR,
                                     2 * HOUR,    3 * HOUR,    6 * HOUR,    12 * HOUR};
    const double least = (span.to - span.from) / most;
    for (uint32_t row = 0; row < COUNT_OF(steps); row++) {
        if (steps[row] >= least)
            return steps[row];
    }
    return (uint64_t)ceil(least / DAY) * DAY;
}

Label axis_label(uint64_t tick, uint64_t step, TickSpan span) {
    /* The finest unit in which a time is given, by the end of the span. */
    const uint64_t unit = span.to >= DAY ? HOUR : span.to >= 10 * MINUTE ? MINUTE : SECOND;
    if (step % unit != 0)
        return label_format("tick %s", label_count(tick).text);
    return tick == 0 ? label_format("start") : label_time(tick);
}
