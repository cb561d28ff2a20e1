/*
 * Colours start in narrow bins. While there are too many, those with the least to lose move into
 * bins twice as wide: first the rare and the bright.
 */
#include "termarium/gfx/swatches.h"

#include <stdlib.h>
#include <string.h>

enum { TABLE_BITS = 14, TABLE_SIZE = 1 << TABLE_BITS };
/* A bin's coarseness is the number of bits that it drops from each channel. */
enum { FINEST = 1, HASTY_SMOOTH = 2, HASTY_EDGE = 5, COARSEST = 7 };
/* In levels, summed over the channels. */
enum { DARK = 240, EDGE = 36 };
enum { REFINEMENTS = 4 };

/* A colour counts for less than its area, or the water would leave none for small bright things. */
#define AREA_POWER 0.7

typedef struct Bin {
    uint32_t key;  /* the bits that its colours share, with its coarseness where alpha was */
    uint32_t next; /* with the same hash; in the end, its swatch */
    uint32_t into; /* itself, until it widens */
    uint32_t count, sums[3];
} Bin;

typedef struct Speck {
    uint16_t x, y;
    uint32_t value; /* its pixel, then its bin, then its swatch */
} Speck;

/* Bin 0 stands for none. A bin takes a new place each time that it widens. */
Swatches swatches_open(size_t area) {
    return (Swatches){.indices = memory_zeroed(area, 1),
                      .bins = memory_zeroed(1 + area * COARSEST, sizeof(Bin)),
                      .specks = memory_zeroed(area + 1, sizeof(Speck)),
                      .table = memory_zeroed(TABLE_SIZE, sizeof(uint32_t)),
                      .live = memory_zeroed(area, sizeof(uint32_t))};
}

void swatches_close(Swatches *swatches) {
    free(swatches->indices);
    free(swatches->bins);
    free(swatches->specks);
    free(swatches->table);
    free(swatches->live);
}

/* Holes come in runs, so they are passed over four at a time. */
static uint32_t list_specks(const uint32_t *pixels, int32_t width, int32_t height, Speck *specks) {
    Speck *end = specks;
    for (int32_t y = 0; y < height; y++) {
        const uint32_t *row = pixels + (ptrdiff_t)y * width;
        for (int32_t first = 0; first < width; first += 4) {
            uint64_t four[2];
            memcpy(four, row + first, sizeof four);
            if ((four[0] | four[1]) == 0)
                continue;
#pragma GCC unroll 4
            for (int32_t x = first; x < first + 4; x++) {
                *end = (Speck){(uint16_t)x, (uint16_t)y, row[x]};
                end += (row[x] != 0) & (x < width);
            }
        }
    }
    return (uint32_t)(end - specks);
}

typedef struct {
    Bin *bins;
    uint32_t *table;
    uint32_t used;
} Binning;

static inline uint32_t key_at(uint32_t pixel, uint32_t coarseness) {
    return (pixel & (0xffu << coarseness & 0xff) * 0x010101) | coarseness << 24;
}

static inline uint32_t slot_of(uint32_t key) {
    return key * 2654435761u >> (32 - TABLE_BITS);
}

static inline uint32_t bin_for(Binning *binning, uint32_t key) {
    uint32_t *slot = &binning->table[slot_of(key)];
    for (uint32_t bin = *slot; bin != 0; bin = binning->bins[bin].next) {
        if (binning->bins[bin].key == key)
            return bin;
    }
    binning->bins[binning->used] = (Bin){.key = key, .next = *slot, .into = binning->used};
    *slot = binning->used;
    return binning->used++;
}

static Binning fill_bins(const Swatches *swatches, bool hasty) {
    const uint32_t smooth = hasty ? HASTY_SMOOTH : FINEST;
    const uint32_t edge = hasty ? HASTY_EDGE : FINEST;
    Binning binning = {swatches->bins, swatches->table, 1};
    Speck *const end = swatches->specks + swatches->speck_count;
    int32_t before = 0;
    for (Speck *speck = swatches->specks; speck < end; speck++) {
        const uint32_t pixel = speck->value;
        const uint32_t levels[] = {pixel & 0xff, pixel >> 8 & 0xff, pixel >> 16 & 0xff};
        const int32_t light = (int32_t)(levels[0] + levels[1] + levels[2]);
        const bool at_edge = (abs(light - before) > EDGE) & (light > DARK / 2);
        before = light;
        speck->value = bin_for(&binning, key_at(pixel, at_edge ? edge : smooth));
        Bin *bin = &binning.bins[speck->value];
        bin->count++;
        for (uint32_t channel = 0; channel < 3; channel++)
            bin->sums[channel] += levels[channel];
    }
    return binning;
}

static uint64_t cost_of_widening(const Bin *bin) {
    const bool dark = bin->sums[0] + bin->sums[1] + bin->sums[2] < DARK * bin->count;
    return (uint64_t)bin->count << 2 * ((bin->key >> 24) + dark);
}

/* Returns the wider bin if nothing was in it before, and otherwise 0. */
static uint32_t widen(Binning *binning, uint32_t index) {
    Bin *bin = &binning->bins[index];
    uint32_t wider = index;
    /* A bin of that width may itself have widened. */
    for (uint32_t key = bin->key; wider == index || binning->bins[wider].into != wider;) {
        key = key_at(key, (key >> 24) + 1);
        wider = bin_for(binning, key);
    }
    Bin *into = &binning->bins[wider];
    const bool fresh = into->count == 0;
    bin->into = wider;
    into->count += bin->count;
    for (uint32_t channel = 0; channel < 3; channel++)
        into->sums[channel] += bin->sums[channel];
    return fresh ? wider : 0;
}

/* Returns how many bins are left in `live`. */
static uint32_t thin_out(Binning *binning, uint32_t *live, uint32_t most) {
    uint32_t count = binning->used - 1;
    for (uint32_t index = 0; index < count; index++)
        live[index] = index + 1;
    for (uint64_t limit = 64; count > most; limit *= 3) {
        for (uint32_t index = count; index-- > 0 && count > most;) {
            const Bin *bin = &binning->bins[live[index]];
            if (bin->key >> 24 == COARSEST || cost_of_widening(bin) > limit)
                continue;
            const uint32_t fresh = widen(binning, live[index]);
            live[index] = fresh != 0 ? fresh : live[--count];
        }
    }
    return count;
}

static void take_mean(const Bin *bin, uint8_t colour[3]) {
    for (uint32_t channel = 0; channel < 3; channel++)
        colour[channel] = (uint8_t)((bin->sums[channel] + bin->count / 2) / bin->count);
}

static void assign_swatches(Swatches *swatches, const Binning *binning) {
    Bin *bins = binning->bins;
    for (uint32_t index = 0; index < swatches->count; index++) {
        Bin *bin = &bins[swatches->live[index]];
        take_mean(bin, swatches->colours[index]);
        bin->next = index;
    }
    for (uint32_t index = 1; index < binning->used; index++) {
        uint32_t last = index;
        while (bins[last].into != last)
            last = bins[last].into;
        bins[index].next = bins[last].next;
        binning->table[slot_of(bins[index].key)] = 0;
    }
}

void swatches_choose(Swatches *swatches, const uint32_t *pixels, int32_t width, int32_t height,
                     uint32_t most, bool hasty) {
    swatches->speck_count = list_specks(pixels, width, height, swatches->specks);
    Binning binning = fill_bins(swatches, hasty);
    swatches->first_bin_count = binning.used - 1;
    swatches->count = thin_out(&binning, swatches->live, most);
    assign_swatches(swatches, &binning);
    uint8_t *indices =
        memset(swatches->indices, (int)swatches->count, (size_t)width * (size_t)height);
    Speck *const end = swatches->specks + swatches->speck_count;
    for (Speck *speck = swatches->specks; speck < end; speck++) {
        speck->value = binning.bins[speck->value].next;
        indices[speck->y * (size_t)width + speck->x] = (uint8_t)speck->value;
    }
}

void swatches_paint(const Swatches *swatches, uint32_t *corner, ptrdiff_t stride) {
    uint32_t pixels[MOST_SWATCHES];
    for (uint32_t index = 0; index < swatches->count; index++) {
        const uint8_t *colour = swatches->colours[index];
        pixels[index] = pixel_from(rgb_make(colour[0], colour[1], colour[2]));
    }
    const Speck *end = swatches->specks + swatches->speck_count;
    for (const Speck *speck = swatches->specks; speck < end; speck++)
        corner[speck->y * stride + speck->x] = pixels[speck->value];
}

uint8_t swatches_nearest(const Swatches *swatches, const uint8_t colour[3]) {
    uint32_t best = 0;
    int32_t least = INT32_MAX;
    for (uint32_t swatch = 0; swatch < swatches->count; swatch++) {
        const int32_t gap = colour_gap(colour, swatches->colours[swatch]);
        best = gap < least ? swatch : best;
        least = min_i32(gap, least);
    }
    return (uint8_t)best;
}

/* Each swatch moves to the mean of the colours that are nearest to it, several times over. */
void swatches_refine(Swatches *swatches) {
    for (uint32_t round = 0; round < REFINEMENTS; round++) {
        Bin gathered[MOST_SWATCHES] = {0};
        for (uint32_t index = 1; index <= swatches->first_bin_count; index++) {
            uint8_t colour[3];
            take_mean(&swatches->bins[index], colour);
            Bin *into = &gathered[swatches_nearest(swatches, colour)];
            const uint32_t weight = (uint32_t)pow(swatches->bins[index].count, AREA_POWER);
            into->count += weight;
            for (uint32_t channel = 0; channel < 3; channel++)
                into->sums[channel] += weight * colour[channel];
        }
        for (uint32_t swatch = 0; swatch < swatches->count; swatch++) {
            if (gathered[swatch].count > 0)
                take_mean(&gathered[swatch], swatches->colours[swatch]);
        }
    }
}
