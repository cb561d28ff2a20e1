#pragma once

#include "termarium/base/common.h"

/* Values gathered one at a time. Start from {0}. */
typedef struct {
    uint64_t count;
    double mean, squares; /* `squares` sums the squared distances from the mean */
} Readings;

/* Ignores a value that is not finite. */
void readings_add(Readings *readings, double value);

/* A mean and its 95% confidence interval. What too few values cannot tell is NaN. */
typedef struct {
    double mean, low, high;
} Estimate;

/* By Student's t. */
Estimate estimate_mean(Readings readings);
/* The same for what cannot be negative, as no stat can: the interval stops at zero. */
Estimate estimate_amount(Readings readings);
/*
 * For values from 0 to 1. The interval is as if one more 0 and one more 1 had been seen, so that
 * a few clean sweeps do not pass for certainty.
 */
Estimate estimate_share(Readings readings);
