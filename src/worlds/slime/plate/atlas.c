#include "atlas.h"

/* By its series, since libm differs between machines. */
static double sine_of(double degrees) {
    const double angle = remainder(degrees, 360) * (3.14159265358979324 / 180);
    double sum = 1;
    for (int32_t power = 27; power > 1; power -= 2)
        sum = 1 - sum * (angle * angle / (power * (power - 1)));
    return angle * sum;
}

Position position_on_globe(double longitude, double latitude) {
    const double ring = sine_of(90 - latitude);
    return (Position){ring * sine_of(90 - longitude), ring * sine_of(longitude), sine_of(latitude)};
}

static double dot(Position a, Position b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Position cross(Position a, Position b) {
    return (Position){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

double position_distance(Position a, Position b) {
    const Position between = {a.x - b.x, a.y - b.y, a.z - b.z};
    return sqrt(dot(between, between));
}

/* Of length 1. Any direction serves where rounding is all that would decide it. */
static Position direction_of(Position way, Position otherwise) {
    const double length = sqrt(dot(way, way));
    return length > 1e-12 ? (Position){way.x / length, way.y / length, way.z / length} : otherwise;
}

Projection projection_about(const Position *positions, uint32_t count) {
    Position mean = {0};
    for (const Position *each = positions; each < positions + count; each++)
        mean = (Position){mean.x + each->x / count, mean.y + each->y / count,
                          mean.z + each->z / count};
    const Position centre = direction_of(mean, positions[0]);
    const Position east = direction_of(cross((Position){0, 0, 1}, centre), (Position){0, 1, 0});
    return (Projection){centre, east, cross(centre, east)};
}

/* It keeps its bearing from the centre, at the length of the chord. */
Position projection_apply(const Projection *projection, Position position) {
    const Position bearing = direction_of(
        (Position){dot(position, projection->east), dot(position, projection->north), 0},
        (Position){0, 1, 0});
    const double chord = position_distance(position, projection->centre);
    return (Position){bearing.x * chord, bearing.y * chord, 0};
}

Region region_of(const Position *positions, uint32_t count) {
    Position low = positions[0];
    Position high = positions[0];
    for (const Position *each = positions; each < positions + count; each++) {
        low = (Position){fmin(low.x, each->x), fmin(low.y, each->y), 0};
        high = (Position){fmax(high.x, each->x), fmax(high.y, each->y), 0};
    }
    return (Region){
        {(low.x + high.x) / 2, (low.y + high.y) / 2, 0}, high.x - low.x, high.y - low.y};
}

Point region_place(Region region, Point plate, Position position) {
    const double across = region.width / (plate.x - 2.0 * MAP_MARGIN);
    const double down = region.height / (plate.y - 2.0 * MAP_MARGIN);
    const double cell = clamp_d(across > down ? across : down, 1e-11, INFINITY);
    return (Point){(float)(plate.x / 2.0 + (position.x - region.middle.x) / cell),
                   (float)(plate.y / 2.0 - (position.y - region.middle.y) / cell)};
}
