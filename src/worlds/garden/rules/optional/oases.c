/* Discs of fertile water in a barren sea. */
#include "worlds/garden/rules/rule.h"

#include <stdlib.h>

static const Param params[] = {
    {"oases", "Extensions", PARAM_COUNTING(0, 5000, 1, 0),
     .help = "If not 0, the water is barren but for this many discs", .needs_new_world = true,
     .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
    {"oasis_radius", "Extensions", PARAM_RANGE(20, 150, 10, 30), .needs = {WITH(P_OASES)},
     .help = "The radius of each oasis", .needs_new_world = true, .added = {VERSION_0_2_0, 30}},
};

/* The best of some places drawn by lot, which is the farthest from any so far. */
static Point lonely_place(Point span, const Point *taken, uint32_t count, Rng *rng) {
    enum { CANDIDATES = 8 };
    Point best = {0, 0};
    float most = -1;
    for (uint32_t candidate = 0; candidate < CANDIDATES; candidate++) {
        const float x = rng_unit(rng) * span.x;
        const Point place = {x, rng_unit(rng) * span.y};
        float least = INFINITY;
        for (const Point *other = taken; other < taken + count; other++) {
            const Point way = {ring_offset(place.x, other->x, span.x),
                               ring_offset(place.y, other->y, span.y)};
            least = min_f(least, way.x * way.x + way.y * way.y);
        }
        best = least > most ? place : best;
        most = max_f(most, least);
    }
    return best;
}

static void clear_water(Water *water) {
    const Field field = water->nutrient;
    water_free(water);
    if (field.cells != NULL)
        *water = water_create(field.width, field.height);
}

/* Where there is weed, every other oasis grows that. */
static void lay_oases(World *world, Rng *rng) {
    Garden *garden = garden_of(world);
    const uint32_t count = (uint32_t)world->params.at[P_OASES];
    const int32_t radius = (int32_t)(world_param(world, P_OASIS_RADIUS) / CELL_SIZE);
    clear_water(&garden->water);
    clear_water(&garden->weed);
    field_free(&garden->terrain);
    garden->terrain =
        field_create(garden->water.nutrient.width, garden->water.nutrient.height, HABITAT_BARREN);
    Point *places = memory_zeroed(count, sizeof *places);
    for (uint32_t oasis = 0; oasis < count; oasis++) {
        places[oasis] = lonely_place(world_span(world), places, oasis, rng);
        const uint32_t cell = garden_cell(world, places[oasis]);
        for (Disc disc = field_disc(&garden->terrain, cell, radius); disc_next(&disc);)
            garden->terrain.cells[disc.cell] = HABITAT_PLAIN;
        const bool weed = oasis % 2 == 1 && garden->weed.nutrient.cells != NULL;
        water_inoculate(weed ? &garden->weed : &garden->water, cell, radius);
    }
    free(places);
}

const Rule oases_rule = {RULE_ROWS(params), .found = lay_oases};
