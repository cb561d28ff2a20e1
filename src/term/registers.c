/*
 * Each colour starts in a bin of its own. While there are too many, those with the least to lose
 * move into bins twice as wide: first the rare and the bright, which are the edges of things.
 */
#include "registers.h"

#include <stdlib.h>
#include <string.h>

enum { TABLE_BITS = 16, TABLE_SIZE = 1 << TABLE_BITS, WIDEST = 7, DARK = 80 };

typedef struct Bin {
    uint32_t key;  /* the bits that its colours share, with its coarseness where alpha was */
    uint32_t next; /* with the same hash; in the end, its register */
    uint32_t into; /* itself, until it widens */
    uint32_t count, sums[3];
} Bin;

/* Bin 0 is that of holes. A bin takes a new place each time that it widens. */
Registers registers_open(size_t area) {
    return (Registers){.indices = memory_zeroed(area, 1),
                       .bins = memory_zeroed(1 + area * WIDEST, sizeof(Bin)),
                       .bin_of_pixel = memory_zeroed(area, sizeof(uint32_t)),
                       .table = memory_zeroed(TABLE_SIZE, sizeof(uint32_t)),
                       .live = memory_zeroed(area, sizeof(uint32_t))};
}

void registers_close(Registers *registers) {
    free(registers->indices);
    free(registers->bins);
    free(registers->bin_of_pixel);
    free(registers->table);
    free(registers->live);
}

typedef struct {
    Bin *bins;
    uint32_t *table;
    uint32_t used;
} Shelf;

static inline uint32_t key_at(uint32_t pixel, uint32_t coarseness) {
    return (pixel & (0xffu << coarseness & 0xff) * 0x010101) | coarseness << 24;
}

static inline uint32_t slot_of(uint32_t key) {
    return key * 2654435761u >> (32 - TABLE_BITS);
}

static inline uint32_t bin_for(Shelf *shelf, uint32_t key) {
    uint32_t *slot = &shelf->table[slot_of(key)];
    for (uint32_t bin = *slot; bin != 0; bin = shelf->bins[bin].next) {
        if (shelf->bins[bin].key == key)
            return bin;
    }
    shelf->bins[shelf->used] = (Bin){.key = key, .next = *slot, .into = shelf->used};
    *slot = shelf->used;
    return shelf->used++;
}

static void fill_bins(Shelf *shelf, const uint32_t *pixels, size_t area, uint32_t *bin_of_pixel) {
    Shelf own = *shelf;
    memset(bin_of_pixel, 0, area * sizeof *bin_of_pixel);
    for (size_t at = 0; at < area; at++) {
        if (pixels[at] != 0) {
            bin_of_pixel[at] = bin_for(&own, key_at(pixels[at], 1));
            own.bins[bin_of_pixel[at]].count++;
        }
    }
    for (Bin *bin = own.bins + 1; bin < own.bins + own.used; bin++) {
        for (uint32_t channel = 0; channel < 3; channel++)
            bin->sums[channel] = (bin->key >> 8 * channel & 0xff) * bin->count;
    }
    *shelf = own;
}

static uint64_t cost_of_widening(const Bin *bin) {
    const bool dark = bin->sums[0] + bin->sums[1] + bin->sums[2] < 3 * DARK * bin->count;
    return (uint64_t)bin->count << 2 * ((bin->key >> 24) - 1 + dark);
}

/* Returns the wider bin if nothing was in it before, and otherwise 0. */
static uint32_t widen(Shelf *shelf, uint32_t index) {
    Bin *bin = &shelf->bins[index];
    uint32_t wider = index;
    /* A bin of that width may itself have widened. */
    for (uint32_t key = bin->key; wider == index || shelf->bins[wider].into != wider;) {
        key = key_at(key, (key >> 24) + 1);
        wider = bin_for(shelf, key);
    }
    Bin *into = &shelf->bins[wider];
    const bool fresh = into->count == 0;
    bin->into = wider;
    into->count += bin->count;
    for (uint32_t channel = 0; channel < 3; channel++)
        into->sums[channel] += bin->sums[channel];
    return fresh ? wider : 0;
}

/* Returns how many bins are left in `live`. */
static uint32_t thin_out(Shelf *shelf, uint32_t *live, uint32_t most) {
    uint32_t count = shelf->used - 1;
    for (uint32_t index = 0; index < count; index++)
        live[index] = index + 1;
    for (uint64_t limit = 4; count > most; limit *= 2) {
        for (uint32_t index = count; index-- > 0 && count > most;) {
            const Bin *bin = &shelf->bins[live[index]];
            if (bin->key >> 24 == WIDEST || cost_of_widening(bin) > limit)
                continue;
            const uint32_t fresh = widen(shelf, live[index]);
            live[index] = fresh != 0 ? fresh : live[--count];
        }
    }
    return count;
}

void registers_choose(Registers *registers, const Patch *patch, uint32_t most) {
    const size_t area = (size_t)patch->width * (size_t)patch->height;
    Bin *bins = registers->bins;
    Shelf shelf = {bins, registers->table, 1};
    fill_bins(&shelf, patch->pixels, area, registers->bin_of_pixel);
    registers->count = thin_out(&shelf, registers->live, most);
    for (uint32_t index = 0; index < registers->count; index++) {
        Bin *bin = &bins[registers->live[index]];
        /* The lowest bit was dropped, so this rounds up. */
        for (uint32_t channel = 0; channel < 3; channel++)
            registers->colours[index][channel] = (uint8_t)(bin->sums[channel] / bin->count + 1);
        bin->next = index;
    }
    bins[0].next = REGISTER_HOLE;
    for (uint32_t index = 1; index < shelf.used; index++) {
        uint32_t last = index;
        while (bins[last].into != last)
            last = bins[last].into;
        bins[index].next = bins[last].next;
        shelf.table[slot_of(bins[index].key)] = 0;
    }
    const uint32_t *bin_of_pixel = registers->bin_of_pixel;
    uint8_t *restrict indices = registers->indices;
    for (size_t at = 0; at < area; at++)
        indices[at] = (uint8_t)bins[bin_of_pixel[at]].next;
}
