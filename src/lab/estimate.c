#include "termarium/lab/estimate.h"

#include <math.h>

void readings_add(Readings *readings, double value) {
    if (!isfinite(value))
        return;
    const double offset = value - readings->mean;
    readings->mean += offset / (double)++readings->count;
    readings->squares += offset * (value - readings->mean);
}

/* The 97.5th percentile of t. Past the table, its series in 1/freedom is good to 0.001. */
static double critical_t(uint64_t freedom) {
    static const double few[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469};
    if (freedom <= COUNT_OF(few))
        return few[freedom - 1];
    const double inverse = 1 / (double)freedom;
    return 1.959964 + inverse * (2.372272 + inverse * (2.822499 + inverse * 2.555850));
}

Estimate estimate_mean(Readings readings) {
    if (readings.count < 2)
        return (Estimate){readings.count > 0 ? readings.mean : NAN, NAN, NAN};
    const double count = (double)readings.count;
    const double margin =
        critical_t(readings.count - 1) * sqrt(readings.squares / (count - 1) / count);
    return (Estimate){readings.mean, readings.mean - margin, readings.mean + margin};
}

Estimate estimate_amount(Readings readings) {
    Estimate estimate = estimate_mean(readings);
    estimate.low = estimate.low < 0 ? 0 : estimate.low;
    return estimate;
}

Estimate estimate_share(Readings readings) {
    if (readings.count == 0)
        return estimate_mean(readings);
    const double mean = readings.mean;
    readings_add(&readings, 0);
    readings_add(&readings, 1);
    const Estimate padded = estimate_mean(readings);
    return (Estimate){mean, fmax(padded.low, 0), fmin(padded.high, 1)};
}
