/* A user's places, and the map that geographic ones are put on. */
#include "slime.h"

#include "termarium/world/command.h"

/* Cells between the outermost places and the plate's edge. */
#define MARGIN 16.0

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

Atlas atlas_fit(const PlaceRow *rows, uint32_t count, Point plate) {
    /* The map is centred on Greenwich or on the date line, whichever makes it narrower. */
    Range latitudes = {INFINITY, -INFINITY};
    Range longitudes[] = {latitudes, latitudes};
    for (const PlaceRow *row = rows; row < rows + count; row++) {
        latitudes = range_with(latitudes, row->y);
        for (uint32_t half = 0; half < 2; half++)
            longitudes[half] = range_with(longitudes[half], east_of(row->x, 180.0 * half));
    }
    const bool pacific =
        longitudes[1].high - longitudes[1].low < longitudes[0].high - longitudes[0].low;
    const Range eastings = longitudes[pacific];
    const double latitude = (latitudes.low + latitudes.high) / 2;
    const double squeeze = fmax(cosine_of(latitude), 0.01);
    const double degrees_a_cell =
        fmax((eastings.high - eastings.low) * squeeze / (plate.x - 2 * MARGIN),
             (latitudes.high - latitudes.low) / (plate.y - 2 * MARGIN));
    const double down = 1 / fmax(degrees_a_cell, 1e-9);
    return (Atlas){180.0 * pacific + (eastings.low + eastings.high) / 2,
                   latitude,
                   down * squeeze,
                   down,
                   {plate.x / 2, plate.y / 2}};
}

Point atlas_place(const Atlas *atlas, double longitude, double latitude) {
    return (Point){(float)(atlas->middle.x + east_of(longitude, atlas->longitude) * atlas->across),
                   (float)(atlas->middle.y - (latitude - atlas->latitude) * atlas->down)};
}

static bool check_row(const World *world, const PlaceRow *row, Error *error) {
    const Extent size = world->size;
    if (row->x < 0 || row->y < 0 || row->x > size.width || row->y > size.height)
        return error_usage(error,
                           "%g, %g is off the plate, where x runs from 0 to %u and y from 0 to %u; "
                           "--size gives a larger one",
                           row->x, row->y, size.width, size.height);
    return true;
}

/* The far edges belong to the last cells. */
static Point plain_place(const World *world, const PlaceRow *row) {
    const Point span = world_span(world);
    return (Point){min_f((float)row->x, span.x - 0.01f), min_f((float)row->y, span.y - 0.01f)};
}

static void apply(World *world, Command command) {
    command_apply(world, &command);
}

bool slime_take_places(World *world, const Places *places, Error *error) {
    const PlaceRow *end = places->rows + places->count;
    if (places->count > SLIME_MAX_CRUMBS)
        return error_usage(error, "line %u: a plate holds at most %d crumbs",
                           places->rows[SLIME_MAX_CRUMBS].line, SLIME_MAX_CRUMBS);
    for (const PlaceRow *row = places->rows; !places->geographic && row < end; row++) {
        if (!check_row(world, row, error) ||
            !slime_allows_crumb(world, plain_place(world, row), error))
            return error_locate(error, "line %u", row->line);
    }
    apply(world, command_tool(TOOL_SWEEP, (Point){0, 0}));
    if (places->geographic) {
        apply(world, command_tool(TOOL_WIPE, (Point){0, 0}));
        apply(world, command_set(P_WALLED, true));
    }
    const Atlas atlas = atlas_fit(places->rows, places->count, world_span(world));
    for (const PlaceRow *row = places->rows; row < end; row++) {
        Command command =
            command_tool(TOOL_CRUMB, places->geographic ? atlas_place(&atlas, row->x, row->y)
                                                        : plain_place(world, row));
        command.text = row->name.text;
        apply(world, command);
    }
    return true;
}
