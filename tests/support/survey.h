#pragma once

/* Experiments over many seeds, for the long checks. docs/measurements.md reports them. */

#include "support.h"

#include "garden.h"

/* The constants and the thresholds were chosen on seeds below 1,000. */
enum { FIRST_SEED = 1001, SEEDS = 20, MOST_SEEDS = 30, MOST_FIGURES = 32 };

/* One figure, seed by seed. */
typedef struct {
    uint32_t count;
    double at[MOST_SEEDS];
} Sample;

typedef struct {
    Sample figure[MOST_FIGURES];
} Survey;

/* Runs a new world and fills in its figures, which start at zero. Several run at once. */
typedef void Observer(World *world, double *figures);

Survey survey_world(const char *kind, const char *settings, uint32_t seeds, Observer *observe);
/* Of gardens with bodies. No seed from this one on was run before their rules last changed. */
enum { FIRST_FRESH_SEED = 9101 };
Survey survey_gardens(const char *settings, uint32_t seeds, Observer *observe);
Survey survey_from(uint64_t first_seed, const char *kind, const char *settings, uint32_t seeds,
                   Observer *observe);
/* Of meadows. */
Survey survey(const char *settings, uint32_t seeds, Observer *observe);

double sample_median(Sample sample);
Sample sample_minus(Sample a, Sample b);
uint32_t sample_count_within(Sample sample, double low, double high);
/* Prints the median and the range. */
void sample_report(const char *name, Sample sample);

/* The seeds in which a statistic reached its threshold, with its cause and without. */
typedef struct {
    uint32_t seen, seen_in_control;
} Finding;

Finding finding_report(const char *name, double threshold, Sample sample, Sample control);

#define assert_usual(finding)                                                                      \
    assert_true((finding).seen > SEEDS / 2 && (finding).seen_in_control <= SEEDS / 4)

/* Sums for a correlation. Start from {0}. */
typedef struct {
    double count, x, y, xx, xy, yy;
} Moments;

void moments_add(Moments *moments, double x, double y);
/* Zero if either never varied. */
double moments_correlation(const Moments *moments);

/* The share of creatures whose gene lies in a range. */
double gene_share(const World *world, BodyGene gene, float low, float high);
double gene_mean(const World *world, BodyGene gene);
