#include "survey.h"

#include <stdlib.h>
#include <string.h>

Survey survey(const char *settings, uint32_t seeds, Observer *observe) {
    return survey_world("garden", path_format("preset=meadow %s", settings).text, seeds, observe);
}

Survey survey_from(uint64_t first_seed, const char *kind, const char *settings, uint32_t seeds,
                   Observer *observe) {
    World *model = make_world(kind, 0, settings);
    const Recipe recipe = world_recipe(model);
    const Engine engine = model->engine;
    world_destroy(model);
    Survey results = {0};
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic)
#endif
    for (uint32_t run = 0; run < seeds; run++) {
        Recipe own = recipe;
        own.seed = first_seed + run;
        World *world = world_create(&own, engine);
        double figures[MOST_FIGURES] = {0};
        observe(world, figures);
        world_destroy(world);
        for (uint32_t figure = 0; figure < MOST_FIGURES; figure++)
            results.figure[figure].at[run] = figures[figure];
    }
    for (uint32_t figure = 0; figure < MOST_FIGURES; figure++)
        results.figure[figure].count = seeds;
    return results;
}

Survey survey_world(const char *kind, const char *settings, uint32_t seeds, Observer *observe) {
    return survey_from(FIRST_SEED, kind, settings, seeds, observe);
}

Survey survey_gardens(const char *settings, uint32_t seeds, Observer *observe) {
    return survey_from(FIRST_FRESH_SEED, "garden", settings, seeds, observe);
}

static int ascending(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static Sample sorted(Sample sample) {
    qsort(sample.at, sample.count, sizeof *sample.at, ascending);
    return sample;
}

double sample_median(Sample sample) {
    sample = sorted(sample);
    return (sample.at[(sample.count - 1) / 2] + sample.at[sample.count / 2]) / 2;
}

Sample sample_minus(Sample a, Sample b) {
    for (uint32_t run = 0; run < a.count; run++)
        a.at[run] -= b.at[run];
    return a;
}

uint32_t sample_count_within(Sample sample, double low, double high) {
    uint32_t count = 0;
    for (uint32_t run = 0; run < sample.count; run++)
        count += sample.at[run] >= low && sample.at[run] <= high;
    return count;
}

void sample_report(const char *name, Sample sample) {
    sample = sorted(sample);
    printf("measured: %s: median %.4g, from %.4g to %.4g in %u seeds\n", name,
           sample_median(sample), sample.at[0], sample.at[sample.count - 1], sample.count);
}

Finding finding_report(const char *name, double threshold, Sample sample, Sample control) {
    const Finding finding = {sample_count_within(sample, threshold, INFINITY),
                             sample_count_within(control, threshold, INFINITY)};
    printf("measured: %s: %g or more in %u of %u seeds (median %.2f); control %u (median %.2f)\n",
           name, threshold, finding.seen, sample.count, sample_median(sample),
           finding.seen_in_control, sample_median(control));
    return finding;
}

void moments_add(Moments *moments, double x, double y) {
    moments->count++;
    moments->x += x;
    moments->y += y;
    moments->xx += x * x;
    moments->xy += x * y;
    moments->yy += y * y;
}

double moments_correlation(const Moments *moments) {
    const double spread = (moments->count * moments->xx - moments->x * moments->x) *
                          (moments->count * moments->yy - moments->y * moments->y);
    return spread > 0 ? (moments->count * moments->xy - moments->x * moments->y) / sqrt(spread) : 0;
}

double gene_share(const World *world, BodyGene gene, float low, float high) {
    const Creatures *all = &garden_of(world)->creatures;
    double within = 0;
    for (uint32_t index = 0; index < all->count; index++)
        within += all->gene[gene][index] >= low && all->gene[gene][index] <= high;
    return within / max_u32(all->count, 1);
}

double gene_mean(const World *world, BodyGene gene) {
    const Creatures *all = &garden_of(world)->creatures;
    double total = 0;
    for (uint32_t index = 0; index < all->count; index++)
        total += all->gene[gene][index];
    return total / max_u32(all->count, 1);
}
