/* The map that places are put on. */
#include "slime.h"

#include <stdlib.h>

/* By its series, since libm differs between machines. For up to a right angle. */
static double cosine_of(double degrees) {
    const double angle = degrees * (3.14159265358979 / 180);
    double sum = 1;
    for (int32_t power = 12; power > 0; power -= 2)
        sum = 1 - sum * angle * angle / (power * (power - 1));
    return sum;
}

/* How far east of another longitude it lies, from -180 to 180. */
static double east_of(double longitude, double other) {
    return remainder(longitude - other, 360);
}

typedef struct {
    double low, high;
} Range;

static Range range_with(Range range, double value) {
    return (Range){fmin(range.low, value), fmax(range.high, value)};
}

static double range_length(Range range) {
    return range.high - range.low;
}

static double range_middle(Range range) {
    return (range.low + range.high) / 2;
}

static int ascending(const void *a, const void *b) {
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

/* The longitude that faces the widest gap between places. */
static double opposite_widest_gap(const Places *places) {
    double *sorted = memory_zeroed(places->count, sizeof *sorted);
    for (uint32_t index = 0; index < places->count; index++)
        sorted[index] = east_of(places->rows[index].x, 0);
    qsort(sorted, places->count, sizeof *sorted, ascending);
    Range gap = {sorted[places->count - 1] - 360, sorted[0]};
    for (uint32_t index = 1; index < places->count; index++) {
        if (sorted[index] - sorted[index - 1] > range_length(gap))
            gap = (Range){sorted[index - 1], sorted[index]};
    }
    free(sorted);
    return range_middle(gap) + 180;
}

static double easting(bool round, double x, double middle) {
    return round ? east_of(x, middle) : x - middle;
}

static Range eastings_about(const Places *places, double meridian) {
    Range range = {INFINITY, -INFINITY};
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++)
        range = range_with(range, easting(places->frame == FRAME_DEGREES, row->x, meridian));
    return range;
}

Region region_of(const Places *places) {
    const bool round = places->frame == FRAME_DEGREES;
    Range northings = {INFINITY, -INFINITY};
    for (const PlaceRow *row = places->rows; row < places->rows + places->count; row++)
        northings = range_with(northings, row->y);
    /* The narrowest wins. The first two keep a tie, so that rounding moves no crumb. */
    const double meridians[] = {0, 180,
                                round && !places->literal ? opposite_widest_gap(places) : 0};
    double meridian = 0;
    Range eastings = eastings_about(places, 0);
    for (uint32_t trial = 1; round && trial < COUNT_OF(meridians); trial++) {
        const Range other = eastings_about(places, meridians[trial]);
        if (range_length(other) + (trial > 1 ? 1e-6 : 0) < range_length(eastings)) {
            eastings = other;
            meridian = meridians[trial];
        }
    }
    const double squeeze = round ? fmax(cosine_of(range_middle(northings)), 0.01) : 1;
    return (Region){meridian + range_middle(eastings),
                    range_middle(northings),
                    range_length(eastings) * squeeze,
                    range_length(northings),
                    squeeze,
                    round};
}

Atlas atlas_fit(Region region, Point plate) {
    const double units_a_cell = fmax(region.width / (plate.x - 2.0 * MAP_MARGIN),
                                     region.height / (plate.y - 2.0 * MAP_MARGIN));
    const double down = 1 / fmax(units_a_cell, 1e-9);
    return (Atlas){region, down * region.squeeze, down, {plate.x / 2, plate.y / 2}};
}

Point atlas_place(const Atlas *atlas, double x, double y) {
    const Region *region = &atlas->region;
    return (Point){(float)(atlas->middle.x + easting(region->round, x, region->x) * atlas->across),
                   (float)(atlas->middle.y - (y - region->y) * atlas->down)};
}
