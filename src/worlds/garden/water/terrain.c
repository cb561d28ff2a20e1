#include "terrain.h"

#include <stdlib.h>

/* In cells. */
#define BASIN_SIDE 104.0f
#define RIDGE_WIDTH 5.0f
/* Shares of a basin's side. */
#define WANDER 0.22f
#define WARP 0.09f
#define STRAIT 0.17f

/* With room for fewer basins, ridges and coral would leave too little that founders can graze. */
#define LEAST_BASINS 3.0f

enum { BASIN_HABITATS = HABITAT_OPEN - HABITAT_SPOTS + 1 };

const char *const habitat_names[HABITAT_COUNT] = {"plain", "spots", "worms", "coral",
                                                  "open",  "rock",  "barren"};

typedef struct {
    Point offset; /* from the middle of its square of the lattice, in squares */
    Habitat habitat;
} Basin;

typedef struct {
    int32_t columns, rows;
    Point pitch;
    bool cramped;
    Basin *basins;
    float phases[4];
} Lattice;

/* Dealt like cards, so that every habitat is as common as any other. */
static void deal_basins(Lattice *lattice, Rng *rng) {
    const uint32_t count = (uint32_t)(lattice->columns * lattice->rows);
    const uint32_t first = rng_below(rng, BASIN_HABITATS);
    Basin *basins = lattice->basins = memory_zeroed(count, sizeof *basins);
    for (uint32_t index = 0; index < count; index++) {
        const uint32_t place = rng_below(rng, index + 1);
        const float across = rng_between(rng, -WANDER, WANDER);
        const Habitat habitat = HABITAT_SPOTS + (first + index) % BASIN_HABITATS;
        basins[index] = basins[place];
        basins[place] =
            (Basin){{across, rng_between(rng, -WANDER, WANDER)},
                    lattice->cramped && habitat == HABITAT_CORAL ? HABITAT_PLAIN : habitat};
    }
}

/* Bends straight borders. Each wave fits the torus a whole number of times. */
static Point warped(const Lattice *lattice, Point at) {
    const Point lap = {at.x / lattice->pitch.x, at.y / lattice->pitch.y};
    const float *phase = lattice->phases;
    return (Point){at.x + WARP * lattice->pitch.x *
                              (wave(lap.y + phase[0]) + 0.4f * wave(2 * lap.y + lap.x + phase[1])),
                   at.y + WARP * lattice->pitch.y *
                              (wave(lap.x + phase[2]) + 0.4f * wave(2 * lap.x - lap.y + phase[3]))};
}

typedef struct {
    Point centre;
    float squared;
    Habitat habitat;
} Nearby;

static float squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static Habitat habitat_at(const Lattice *lattice, Point at) {
    Nearby near[2] = {{.squared = INFINITY}, {.squared = INFINITY}};
    for (int32_t around = 0; around < 9; around++) {
        const int32_t column = floor_i32(at.x / lattice->pitch.x) + around % 3 - 1;
        const int32_t row = floor_i32(at.y / lattice->pitch.y) + around / 3 - 1;
        const Basin *basin = &lattice->basins[wrap_i32(row, lattice->rows) * lattice->columns +
                                              wrap_i32(column, lattice->columns)];
        const Point centre = {((float)column + 0.5f + basin->offset.x) * lattice->pitch.x,
                              ((float)row + 0.5f + basin->offset.y) * lattice->pitch.y};
        const Nearby found = {centre, squared_distance(at, centre), basin->habitat};
        if (found.squared < near[1].squared)
            near[1] = found;
        if (found.squared < near[0].squared) {
            near[1] = near[0];
            near[0] = found;
        }
    }
    const float to_border = (near[1].squared - near[0].squared) /
                            (2 * sqrtf(squared_distance(near[0].centre, near[1].centre)));
    /* A ridge tapers to nothing at the strait, which lies on the way from centre to centre. */
    const float to_strait =
        sqrtf(squared_distance(at, point_mix(near[0].centre, near[1].centre, 0.5f))) /
        min_f(lattice->pitch.x, lattice->pitch.y);
    const float half_width = RIDGE_WIDTH / 2 * min_f((to_strait - STRAIT) * 12, 1);
    const bool ridged = !lattice->cramped && near[0].habitat != near[1].habitat;
    return ridged && to_border < half_width ? HABITAT_ROCK : near[0].habitat;
}

float terrain_room(int32_t width, int32_t height) {
    return (float)width * (float)height / (LEAST_BASINS * BASIN_SIDE * BASIN_SIDE);
}

Field terrain_create(int32_t width, int32_t height, Rng *rng) {
    Lattice lattice = {.columns = max_i32((int32_t)((float)width / BASIN_SIDE + 0.5f), 2),
                       .rows = max_i32((int32_t)((float)height / BASIN_SIDE + 0.5f), 2),
                       .cramped = terrain_room(width, height) < 1};
    lattice.pitch =
        (Point){(float)width / (float)lattice.columns, (float)height / (float)lattice.rows};
    deal_basins(&lattice, rng);
    for (uint32_t phase = 0; phase < COUNT_OF(lattice.phases); phase++)
        lattice.phases[phase] = rng_unit(rng);
    const Field terrain = field_create(width, height, HABITAT_PLAIN);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++)
            terrain.cells[(size_t)y * (size_t)width + (size_t)x] =
                (uint16_t)habitat_at(&lattice, warped(&lattice, (Point){(float)x, (float)y}));
    }
    free(lattice.basins);
    return terrain;
}

void terrain_visit(Field *terrain, int32_t width, int32_t height, Archive *archive) {
    if (archive_reading(archive) ? !archive_has(archive, "terrain") : terrain->cells == NULL)
        return;
    field_visit(terrain, width, height, "terrain", archive);
    bool known = true;
    for (size_t cell = 0; archive_reading(archive) && cell < field_area(terrain); cell++)
        known &= terrain->cells[cell] < HABITAT_COUNT;
    archive_check(archive, known, "terrain", "has a habitat that only a newer termarium knows");
}
