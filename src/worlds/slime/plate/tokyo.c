/*
 * The region of Tokyo. The cities' coordinates are from GeoNames (geonames.org, CC BY 4.0), and the
 * coast is simplified from Natural Earth's 1:10m land (naturalearthdata.com, public domain).
 */
#include "atlas.h"
#include "worlds/slime/slime.h"

#define CITY(city, latitude, longitude)                                                            \
    {                                                                                              \
        .x = (longitude), .y = (latitude), .name = { city }                                        \
    }

static const PlaceRow cities[] = {
    CITY("Tokyo", 35.690, 139.692),     CITY("Yokohama", 35.433, 139.650),
    CITY("Saitama", 35.908, 139.657),   CITY("Chiba", 35.600, 140.117),
    CITY("Hachiōji", 35.656, 139.324),  CITY("Funabashi", 35.701, 139.986),
    CITY("Kawaguchi", 35.805, 139.711), CITY("Yokosuka", 35.284, 139.667),
    CITY("Machida", 35.540, 139.451),   CITY("Fujisawa", 35.349, 139.477),
    CITY("Kashiwa", 35.862, 139.977),   CITY("Tokorozawa", 35.799, 139.469),
    CITY("Kawagoe", 35.909, 139.485),   CITY("Hiratsuka", 35.328, 139.337),
    CITY("Atsugi", 35.443, 139.369),    CITY("Chōfu", 35.659, 139.548),
    CITY("Odawara", 35.256, 139.160),   CITY("Sakura", 35.717, 140.233),
    CITY("Tsukuba", 36.200, 140.100),   CITY("Oyama", 36.300, 139.800),
    CITY("Ashikaga", 36.333, 139.450),  CITY("Kumagaya", 36.135, 139.390),
    CITY("Ōme", 35.784, 139.243),       CITY("Kisarazu", 35.383, 139.933),
    CITY("Noda", 35.949, 139.868),      CITY("Fukaya", 36.200, 139.283),
    CITY("Mobara", 35.426, 140.296),    CITY("Kōnosu", 36.069, 139.517),
    CITY("Ryūgasaki", 35.900, 140.183), CITY("Gotenba", 35.319, 138.943),
    CITY("Katori", 35.898, 140.499),    CITY("Sano", 36.317, 139.583),
    CITY("Kuki", 36.067, 139.675),      CITY("Tōgane", 35.550, 140.367),
    CITY("Chikusei", 36.300, 139.983),  CITY("Chichibu", 35.990, 139.076)};

/* Longitude and latitude, from the north; the last two close the outline far inland. */
static const double coast[][2] = {
    {141.01, 37.13}, {140.96, 36.97}, {140.80, 36.89}, {140.62, 36.51}, {140.63, 36.36},
    {140.57, 36.28}, {140.64, 36.01}, {140.88, 35.72}, {140.86, 35.69}, {140.83, 35.71},
    {140.66, 35.69}, {140.48, 35.57}, {140.39, 35.38}, {140.41, 35.30}, {140.39, 35.20},
    {140.32, 35.13}, {140.13, 35.12}, {139.99, 35.02}, {139.93, 34.91}, {139.84, 34.90},
    {139.76, 34.96}, {139.87, 35.00}, {139.83, 35.03}, {139.82, 35.16}, {139.87, 35.25},
    {139.85, 35.29}, {139.78, 35.32}, {139.85, 35.38}, {139.89, 35.36}, {139.90, 35.42},
    {140.10, 35.57}, {139.98, 35.67}, {139.92, 35.66}, {139.94, 35.64}, {139.90, 35.61},
    {139.81, 35.64}, {139.79, 35.60}, {139.77, 35.65}, {139.79, 35.51}, {139.64, 35.45},
    {139.69, 35.43}, {139.69, 35.40}, {139.64, 35.40}, {139.65, 35.30}, {139.74, 35.25},
    {139.73, 35.21}, {139.67, 35.19}, {139.69, 35.14}, {139.61, 35.13}, {139.60, 35.20},
    {139.63, 35.21}, {139.54, 35.31}, {139.41, 35.32}, {139.18, 35.26}, {139.15, 35.23},
    {139.16, 35.14}, {139.12, 35.15}, {139.07, 35.05}, {139.11, 35.05}, {139.09, 35.00},
    {139.14, 34.94}, {139.14, 34.87}, {139.00, 34.73}, {138.98, 34.65}, {138.94, 34.66},
    {138.83, 34.60}, {138.75, 34.68}, {138.74, 34.73}, {138.78, 34.75}, {138.75, 34.88},
    {138.79, 34.91}, {138.76, 34.98}, {138.79, 35.03}, {138.91, 35.03}, {138.80, 35.12},
    {138.70, 35.14}, {138.55, 35.10}, {138.50, 35.03}, {138.51, 34.99}, {138.53, 35.02},
    {138.51, 34.98}, {138.37, 34.92}, {138.34, 34.83}, {138.21, 34.71}, {138.19, 34.64},
    {138.23, 34.59}, {137.97, 34.67}, {137.79, 34.64}, {137.55, 34.68}, {137.34, 34.65},
    {130.00, 34.60}, {130.00, 45.00}};

typedef struct {
    Projection projection;
    Region region;
    Point plate;
} Map;

static Map map_of_cities(Point plate) {
    Position positions[COUNT_OF(cities)];
    for (uint32_t city = 0; city < COUNT_OF(cities); city++)
        positions[city] = position_on_globe(cities[city].x, cities[city].y);
    const Projection projection = projection_about(positions, COUNT_OF(cities));
    for (uint32_t city = 0; city < COUNT_OF(cities); city++)
        positions[city] = projection_apply(&projection, positions[city]);
    return (Map){projection, region_of(positions, COUNT_OF(cities)), plate};
}

static Point map_place(const Map *map, double longitude, double latitude) {
    return region_place(map->region, map->plate,
                        projection_apply(&map->projection, position_on_globe(longitude, latitude)));
}

/* Lights the sea: along each row, a crossing of the outline swaps land and water. */
static void flood(Field *light, const Map *map) {
    for (size_t cell = 0; cell < field_area(light); cell++)
        light->cells[cell] = UINT16_MAX;
    for (uint32_t corner = 0; corner < COUNT_OF(coast); corner++) {
        const double *next = coast[(corner + 1) % COUNT_OF(coast)];
        const Point from = map_place(map, coast[corner][0], coast[corner][1]);
        const Point to = map_place(map, next[0], next[1]);
        for (int32_t y = 0; y < light->height; y++) {
            const float level = (float)y + 0.5f;
            if ((from.y < level) == (to.y < level))
                continue;
            const float crossing = lerp(from.x, to.x, (level - from.y) / (to.y - from.y));
            for (int32_t x = 0; x < light->width && (float)x + 0.5f < crossing; x++)
                light->cells[y * light->width + x] ^= UINT16_MAX;
        }
    }
}

void slime_lay_tokyo(World *world) {
    const Map map = map_of_cities(world_span(world));
    flood(&slime_of(world)->light, &map);
    for (const PlaceRow *city = cities; city < cities + COUNT_OF(cities); city++)
        slime_add_crumb(world, map_place(&map, city->x, city->y), city->name.text);
}
