#include "water_kernel.h"

#include "termarium/base/simd.h"

typedef struct {
    Shorts u_spread, u_kept, v_spread, v_kept, feed, pace;
} Rates;

typedef struct {
    Line above, here, below;
    Line next; /* receives a copy of `below` */
    Line out;
} Rows;

SIMD_INLINE Shorts neighbour_mean(const uint16_t *above, const uint16_t *here, Shorts below) {
    return shorts_mean(shorts_mean(shorts_load(here - 1), shorts_load(here + 1)),
                       shorts_mean(shorts_load(above), below));
}

SIMD_INLINE void react_cells(const Rates *rates, const Rows *rows, size_t x) {
    const Shorts u_below = shorts_load(rows->below.u + x);
    const Shorts v_below = shorts_load(rows->below.v + x);
    const Shorts u = shorts_load(rows->here.u + x);
    const Shorts v = shorts_load(rows->here.v + x);
    const Shorts u_mean = neighbour_mean(rows->above.u + x, rows->here.u + x, u_below);
    const Shorts v_mean = neighbour_mean(rows->above.v + x, rows->here.v + x, v_below);
    const Shorts growth = shorts_times(shorts_times(v, v), shorts_times(u, rates->pace));
    const Shorts u_left = shorts_times(u_mean, rates->u_spread) + shorts_times(u, rates->u_kept);
    const Shorts v_left = shorts_times(v_mean, rates->v_spread) + shorts_times(v, rates->v_kept);
    shorts_store(rows->next.u + x, u_below);
    shorts_store(rows->next.v + x, v_below);
    shorts_store(rows->out.u + x, shorts_minus(shorts_plus(u_left, rates->feed), growth));
    shorts_store(rows->out.v + x, shorts_plus(v_left, growth));
}

SIMD_INLINE void react_mapped(const Reaction *reaction, Rates rates, const Rows *rows,
                              const uint16_t *map, size_t x) {
    const Shorts kinds = shorts_load(map + x);
    /* Most vectors lie inside one habitat. */
    const bool mixed = mask_any((Ints)(kinds != map[x]));
    rates.u_kept = shorts_all(reaction->u_kept[map[x]]);
    rates.v_kept = shorts_all(reaction->v_kept[map[x]]);
    rates.feed = shorts_all(reaction->feed[map[x]]);
    for (uint16_t kind = 0; mixed && kind < reaction->count; kind++) {
        const Shorts here = (Shorts)(kinds == kind);
        rates.u_kept = (rates.u_kept & ~here) | (here & reaction->u_kept[kind]);
        rates.v_kept = (rates.v_kept & ~here) | (here & reaction->v_kept[kind]);
        rates.feed = (rates.feed & ~here) | (here & reaction->feed[kind]);
    }
    react_cells(&rates, rows, x);
}

/* The last vector may overlap the one before; it reads only copies, so they agree. */
SIMD_INLINE void react_row(const Reaction *reaction, const Rates *rates, const Rows *rows,
                           uint32_t row) {
    const size_t width = (size_t)reaction->water->nutrient.width;
    if (reaction->map == NULL) {
        for (size_t x = 0; x + SHORT_LANES < width; x += SHORT_LANES)
            react_cells(rates, rows, x);
        react_cells(rates, rows, width - SHORT_LANES);
        return;
    }
    const uint16_t *map = reaction->map + row * width;
    for (size_t x = 0; x + SHORT_LANES < width; x += SHORT_LANES)
        react_mapped(reaction, *rates, rows, map, x);
    react_mapped(reaction, *rates, rows, map, width - SHORT_LANES);
}

SIMD_INLINE void wrap_ends(Line line, Line source, size_t width) {
    line.u[-1] = source.u[width - 1];
    line.v[-1] = source.v[width - 1];
    line.u[width] = source.u[0];
    line.v[width] = source.v[0];
}

void KERNEL(water_react_rows)(void *context, Part band) {
    const Reaction *reaction = context;
    const Water *water = reaction->water;
    const size_t width = (size_t)water->nutrient.width;
    const Rates rates = {shorts_all(reaction->u_spread), shorts_all(reaction->u_kept[0]),
                         shorts_all(reaction->v_spread), shorts_all(reaction->v_kept[0]),
                         shorts_all(reaction->feed[0]),  shorts_all(reaction->pace)};
    Rows rows = {.above = water_line(water, band.index, 0),
                 .here = water_line(water, band.index, 1),
                 .next = water_line(water, band.index, 2)};
    const Line below_band = water_line(water, band.index, LINE_BELOW_BAND);
    wrap_ends(rows.here, rows.here, width);
    for (uint32_t row = band.begin; row < band.end; row++) {
        rows.out = water_row(water, row);
        rows.below = row + 1 < band.end ? water_row(water, row + 1) : below_band;
        wrap_ends(rows.next, rows.below, width);
        react_row(reaction, &rates, &rows, row);
        const Line spare = rows.above;
        rows.above = rows.here;
        rows.here = rows.next;
        rows.next = spare;
    }
}

void KERNEL(field_fade_all)(Field *field, uint16_t kept) {
    uint16_t *const end = field->cells + field_area(field);
    for (uint16_t *cells = field->cells; cells < end; cells += SHORT_LANES)
        shorts_store(cells, shorts_times(shorts_load(cells), shorts_all(kept)));
}
