#include "termarium/store/export/swatches.h"

#include <stdlib.h>

/* Bits of each channel. */
enum { BIN_BITS = 6, LOOKUP_BITS = 7 };
enum { BINS = 1 << 3 * BIN_BITS, REFINEMENTS = 4 };

/* A colour counts for less than its area, or the water would leave none for small bright things. */
#define AREA_POWER 0.7

typedef struct ColourBin {
    uint64_t count, sums[3];
} ColourBin;

typedef struct {
    uint8_t colour[3], swatch;
    double weight;
} Sample;

/* Of the samples that share a swatch. */
typedef struct {
    double weight, sums[3], squares[3];
} Spread;

static uint32_t place_of(const uint8_t colour[3], uint32_t bits) {
    uint32_t place = 0;
    for (uint32_t channel = 0; channel < 3; channel++)
        place = place << bits | (uint32_t)colour[channel] >> (8 - bits);
    return place;
}

void swatches_see(Swatches *swatches, Pixels pixels) {
    if (swatches->bins == NULL)
        swatches->bins = memory_zeroed(BINS, sizeof *swatches->bins);
    const uint8_t *end = pixels.bytes + (ptrdiff_t)3 * pixels.width * pixels.height;
    for (const uint8_t *colour = pixels.bytes; colour < end; colour += 3) {
        ColourBin *bin = &swatches->bins[place_of(colour, BIN_BITS)];
        bin->count++;
        for (uint32_t channel = 0; channel < 3; channel++)
            bin->sums[channel] += colour[channel];
    }
}

static uint32_t gather_samples(const ColourBin *bins, Sample *samples) {
    uint32_t count = 0;
    for (const ColourBin *bin = bins; bin < bins + BINS; bin++) {
        if (bin->count == 0)
            continue;
        for (uint32_t channel = 0; channel < 3; channel++)
            samples[count].colour[channel] =
                (uint8_t)((bin->sums[channel] + bin->count / 2) / bin->count);
        samples[count++].weight = pow((double)bin->count, AREA_POWER);
    }
    return count;
}

static void spread_add(Spread *spread, const Sample *sample, double sign) {
    const double weight = sign * sample->weight;
    spread->weight += weight;
    for (uint32_t channel = 0; channel < 3; channel++) {
        spread->sums[channel] += weight * sample->colour[channel];
        spread->squares[channel] += weight * sample->colour[channel] * sample->colour[channel];
    }
}

static void move_sample(Sample *sample, uint8_t swatch, Spread *spreads) {
    spread_add(&spreads[sample->swatch], sample, -1);
    spread_add(&spreads[swatch], sample, 1);
    sample->swatch = swatch;
}

/* Cuts the most scattered swatch in two at its mean. False if each is one colour already. */
static bool split_widest(Swatches *swatches, Sample *samples, uint32_t count, Spread *spreads) {
    double widest = 0.1;
    double mean = -1;
    uint32_t cut = 0;
    uint32_t along = 0;
    for (uint32_t swatch = 0; swatch < swatches->count; swatch++) {
        const Spread *spread = &spreads[swatch];
        for (uint32_t channel = 0; channel < 3; channel++) {
            const double middle = spread->sums[channel] / spread->weight;
            const double scatter = spread->squares[channel] - middle * spread->sums[channel];
            if (scatter > widest) {
                widest = scatter;
                mean = middle;
                cut = swatch;
                along = channel;
            }
        }
    }
    if (mean < 0)
        return false;
    for (Sample *sample = samples; sample < samples + count; sample++) {
        if (sample->swatch == cut && sample->colour[along] > mean)
            move_sample(sample, (uint8_t)swatches->count, spreads);
    }
    swatches->count++;
    return true;
}

/* One that has lost all its samples stays where it was. */
static void take_means(Swatches *swatches, const Spread *spreads) {
    for (uint32_t swatch = 0; swatch < swatches->count; swatch++) {
        for (uint32_t channel = 0; spreads[swatch].weight > 0.5 && channel < 3; channel++)
            swatches->colours[swatch][channel] =
                (uint8_t)lround(spreads[swatch].sums[channel] / spreads[swatch].weight);
    }
}

static uint8_t search(const Swatches *swatches, const uint8_t colour[3]) {
    uint32_t best = 0;
    int32_t least = INT32_MAX;
    for (uint32_t swatch = 0; swatch < swatches->count; swatch++) {
        const int32_t gap = colour_gap(colour, swatches->colours[swatch]);
        best = gap < least ? swatch : best;
        least = min_i32(gap, least);
    }
    return (uint8_t)best;
}

void swatches_choose(Swatches *swatches) {
    Sample *samples = memory_zeroed(BINS, sizeof *samples);
    const uint32_t count = gather_samples(swatches->bins, samples);
    Spread spreads[MOST_SWATCHES] = {0};
    for (const Sample *sample = samples; sample < samples + count; sample++)
        spread_add(&spreads[0], sample, 1);
    swatches->count = 1;
    while (swatches->count < MOST_SWATCHES && split_widest(swatches, samples, count, spreads))
        continue;
    take_means(swatches, spreads);
    for (uint32_t round = 0; round < REFINEMENTS; round++) {
        for (Sample *sample = samples; sample < samples + count; sample++)
            move_sample(sample, search(swatches, sample->colour), spreads);
        take_means(swatches, spreads);
    }
    free(samples);
    swatches->nearest = memory_zeroed(1 << 3 * LOOKUP_BITS, 1);
}

uint8_t swatches_nearest(Swatches *swatches, const uint8_t colour[3]) {
    uint8_t *known = &swatches->nearest[place_of(colour, LOOKUP_BITS)];
    if (*known == 0)
        *known = (uint8_t)(search(swatches, colour) + 1);
    return (uint8_t)(*known - 1);
}

void swatches_free(Swatches *swatches) {
    free(swatches->bins);
    free(swatches->nearest);
    *swatches = (Swatches){0};
}
