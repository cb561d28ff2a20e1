#include "termarium/run/ration.h"

#include "termarium/base/clock.h"

#include <math.h>

/* In seconds. */
#define CPU_BURST 0.02

double ration_rest(CpuRation *ration, double percent, double now) {
    const double share = percent / 100;
    if (share == 0)
        return ration->counted = 0;
    const double used = clock_cpu();
    if (ration->counted > 0) {
        ration->credit += (now - ration->counted) * share - (used - ration->used);
        ration->credit = fmin(ration->credit, CPU_BURST);
    }
    ration->used = used;
    ration->counted = now;
    return fmax(-ration->credit / share, 0);
}
