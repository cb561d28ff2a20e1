#include "water_kernel.h"

#include "termarium/base/simd.h"

typedef struct {
    Shorts u_spread, u_kept, v_spread, v_kept, feed, pace;
} Rates;

typedef struct {
    Shorts u, v;
} Cells;

/* The step is bound by loads and stores, and two rows taken together share some. */
enum { STRIP_ROWS = 2 };

typedef struct {
    Line above;                /* a copy, since its row has been rewritten */
    Line rows[STRIP_ROWS + 1]; /* and the one below */
    const uint16_t *map;
} Strip;

SIMD_INLINE Cells cells_load(Line line, size_t x) {
    return (Cells){shorts_load(line.u + x), shorts_load(line.v + x)};
}

SIMD_INLINE void cells_store(Line line, size_t x, Cells cells) {
    shorts_store(line.u + x, cells.u);
    shorts_store(line.v + x, cells.v);
}

SIMD_INLINE Cells cells_mean(Cells a, Cells b) {
    return (Cells){shorts_mean(a.u, b.u), shorts_mean(a.v, b.v)};
}

SIMD_INLINE Cells react(Rates rates, Cells here, Cells mean) {
    const Shorts growth =
        shorts_times(shorts_times(here.v, here.v), shorts_times(here.u, rates.pace));
    const Shorts u_left = shorts_times(mean.u, rates.u_spread) + shorts_times(here.u, rates.u_kept);
    const Shorts v_left = shorts_times(mean.v, rates.v_spread) + shorts_times(here.v, rates.v_kept);
    return (Cells){shorts_minus(shorts_plus(u_left, rates.feed), growth),
                   shorts_plus(v_left, growth)};
}

SIMD_INLINE Rates rates_of(const Reaction *reaction, uint16_t kind) {
    return (Rates){shorts_all(reaction->u_spread),   shorts_all(reaction->u_kept[kind]),
                   shorts_all(reaction->v_spread),   shorts_all(reaction->v_kept[kind]),
                   shorts_all(reaction->feed[kind]), shorts_all(reaction->pace)};
}

SIMD_INLINE Rates rates_on(const Reaction *reaction, const uint16_t *map) {
    const Shorts kinds = shorts_load(map);
    /* Most vectors lie inside one habitat. */
    const bool mixed = mask_any((Ints)(kinds != map[0]));
    Rates rates = rates_of(reaction, map[0]);
    for (uint16_t kind = 0; mixed && kind < reaction->count; kind++) {
        const Shorts here = (Shorts)(kinds == kind);
        rates.u_kept = (rates.u_kept & ~here) | (here & reaction->u_kept[kind]);
        rates.v_kept = (rates.v_kept & ~here) | (here & reaction->v_kept[kind]);
        rates.feed = (rates.feed & ~here) | (here & reaction->feed[kind]);
    }
    return rates;
}

/* The vector at `x`, but for the one lane that lies past an end of the row: it takes `cell`. */
SIMD_INLINE Cells across_seam(Line row, ptrdiff_t x, size_t lane, size_t cell) {
    Shorts seam = {0};
    seam[lane] = UINT16_MAX;
    return (Cells){(shorts_load(row.u + x) & ~seam) | (seam & row.u[cell]),
                   (shorts_load(row.v + x) & ~seam) | (seam & row.v[cell])};
}

/*
 * Cells are rewritten in place, so each vector's left neighbours are loaded before the vector
 * before it is stored. The last may overlap that one; it is worked out first and stored last.
 */
SIMD_INLINE void react_strip(const Reaction *reaction, Rates rates, Strip strip, size_t height) {
    const size_t width = (size_t)reaction->water->nutrient.width;
    const size_t last = width - SHORT_LANES;
    Cells left[STRIP_ROWS];
    Cells ends[STRIP_ROWS];
    Cells end_above = cells_load(strip.above, last);
#pragma GCC unroll 2
    for (size_t y = 0; y < height; y++) {
        const Line row = strip.rows[y];
        const Cells here = cells_load(row, last);
        left[y] = across_seam(row, -1, 0, width - 1);
        /* The narrowest water is one vector of AVX-512, with a seam at each end. */
        const Cells across = cells_mean(last > 0 ? cells_load(row, last - 1) : left[y],
                                        across_seam(row, (ptrdiff_t)last + 1, SHORT_LANES - 1, 0));
        const Cells down = cells_mean(end_above, cells_load(strip.rows[y + 1], last));
        ends[y] =
            react(strip.map != NULL ? rates_on(reaction, strip.map + y * width + last) : rates,
                  here, cells_mean(across, down));
        end_above = here;
    }
    for (size_t x = 0; x < last; x += SHORT_LANES) {
        Cells above = cells_load(strip.above, x);
        Cells here = cells_load(strip.rows[0], x);
#pragma GCC unroll 2
        for (size_t y = 0; y < height; y++) {
            const Line row = strip.rows[y];
            const Cells below = cells_load(strip.rows[y + 1], x);
            const Cells mean =
                cells_mean(cells_mean(left[y], cells_load(row, x + 1)), cells_mean(above, below));
            left[y] = cells_load(row, x + SHORT_LANES - 1);
            cells_store(
                row, x,
                react(strip.map != NULL ? rates_on(reaction, strip.map + y * width + x) : rates,
                      here, mean));
            above = here;
            here = below;
        }
        cells_store(strip.above, x, above);
    }
#pragma GCC unroll 2
    for (size_t y = 0; y < height; y++)
        cells_store(strip.rows[y], last, ends[y]);
    cells_store(strip.above, last, end_above);
}

SIMD_INLINE Line row_in(const Water *water, Part band, uint32_t row) {
    return row < band.end ? water_row(water, row) : water_line(water, band.index, LINE_BELOW);
}

void KERNEL(water_react_rows)(void *context, Part band) {
    const Reaction *reaction = context;
    const Water *water = reaction->water;
    const Rates rates = rates_of(reaction, 0);
    const Line above = water_line(water, band.index, LINE_ABOVE);
    uint32_t row = band.begin;
    for (; reaction->map == NULL && row + STRIP_ROWS <= band.end; row += STRIP_ROWS) {
        const Strip strip = {
            above,
            {water_row(water, row), water_row(water, row + 1), row_in(water, band, row + 2)},
            NULL};
        react_strip(reaction, rates, strip, STRIP_ROWS);
    }
    for (; row < band.end; row++) {
        const uint16_t *map =
            reaction->map != NULL ? reaction->map + row * (size_t)water->nutrient.width : NULL;
        react_strip(reaction, rates,
                    (Strip){above, {water_row(water, row), row_in(water, band, row + 1)}, map}, 1);
    }
}

void KERNEL(field_fade_all)(Field *field, uint16_t kept) {
    uint16_t *const end = field->cells + field_area(field);
    for (uint16_t *cells = field->cells; cells < end; cells += SHORT_LANES)
        shorts_store(cells, shorts_times(shorts_load(cells), shorts_all(kept)));
}
