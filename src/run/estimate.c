#include "termarium/run/estimate.h"

#include <math.h>

void sample_add(Sample *sample, double value) {
    if (!isfinite(value))
        return;
    const double offset = value - sample->mean;
    sample->mean += offset / (double)++sample->count;
    sample->squares += offset * (value - sample->mean);
}

/* The 97.5th percentile of t. Past the table, its series in 1/freedom is good to 0.001. */
static double critical_t(uint64_t freedom) {
    static const double few[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469};
    if (freedom <= COUNT_OF(few))
        return few[freedom - 1];
    const double inverse = 1 / (double)freedom;
    return 1.959964 + inverse * (2.372272 + inverse * (2.822499 + inverse * 2.555850));
}

Estimate estimate_mean(Sample sample) {
    if (sample.count < 2)
        return (Estimate){sample.count > 0 ? sample.mean : NAN, NAN, NAN};
    const double count = (double)sample.count;
    const double margin = critical_t(sample.count - 1) * sqrt(sample.squares / (count - 1) / count);
    return (Estimate){sample.mean, sample.mean - margin, sample.mean + margin};
}

Estimate estimate_share(Sample sample) {
    if (sample.count == 0)
        return estimate_mean(sample);
    const double mean = sample.mean;
    sample_add(&sample, 0);
    sample_add(&sample, 1);
    const Estimate padded = estimate_mean(sample);
    return (Estimate){mean, fmax(padded.low, 0), fmin(padded.high, 1)};
}
