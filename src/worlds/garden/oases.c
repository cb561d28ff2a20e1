/* Discs of fertile water in a barren sea, and the trails that come to join them. */
#include "garden.h"

#include <stdlib.h>

/* A trail has this share of the most scent that a creature can tell. */
#define TRAIL_LEVEL 0.3f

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
void garden_lay_oases(World *world, Rng *rng) {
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

typedef enum { GROUND_BARE, GROUND_TRAIL, GROUND_OASIS } Ground;

/* Gives `label` to the unlabelled cells of at least this ground that are joined to `start`. */
static void flood(const Field *ground, Ground least, uint32_t start, uint32_t label,
                  uint32_t *labels, uint32_t *queue) {
    uint32_t count = 0;
    queue[count++] = start;
    labels[start] = label;
    while (count > 0) {
        for (Disc disc = field_disc(ground, queue[--count], 1); disc_next(&disc);) {
            if (labels[disc.cell] == 0 && ground->cells[disc.cell] >= least) {
                labels[disc.cell] = label;
                queue[count++] = (uint32_t)disc.cell;
            }
        }
    }
}

static double linked_share(const Field *ground) {
    const size_t area = field_area(ground);
    uint32_t *oasis_of = memory_zeroed(area, sizeof *oasis_of);
    uint32_t *network_of = memory_zeroed(area, sizeof *network_of);
    uint32_t *queue = memory_zeroed(area, sizeof *queue);
    /* By the number of the first oasis in each network. */
    uint32_t *members = memory_zeroed(area + 1, sizeof *members);
    uint32_t oases = 0;
    for (uint32_t cell = 0; cell < area; cell++) {
        if (ground->cells[cell] != GROUND_OASIS || oasis_of[cell] != 0)
            continue;
        flood(ground, GROUND_OASIS, cell, ++oases, oasis_of, queue);
        if (network_of[cell] == 0)
            flood(ground, GROUND_TRAIL, cell, oases, network_of, queue);
        members[network_of[cell]]++;
    }
    uint32_t linked = 0;
    for (uint32_t network = 1; network <= oases; network++)
        linked += members[network] > 1 ? members[network] : 0;
    free(oasis_of);
    free(network_of);
    free(queue);
    free(members);
    return (double)linked / max_u32(oases, 1);
}

Highways garden_highways(const World *world) {
    const Garden *garden = garden_seen(world);
    if (garden->scent.cells == NULL)
        return (Highways){0};
    Field ground = garden_clear_field(garden);
    uint32_t counts[GROUND_OASIS + 1] = {0};
    for (size_t cell = 0; cell < field_area(&ground); cell++) {
        const bool trail = garden->scent.cells[cell] >= field_level(TRAIL_LEVEL / SCENT_LIMIT);
        ground.cells[cell] = terrain_at(&garden->terrain, cell) != HABITAT_BARREN ? GROUND_OASIS
                             : trail                                              ? GROUND_TRAIL
                                                                                  : GROUND_BARE;
        counts[ground.cells[cell]]++;
    }
    const Highways found = {linked_share(&ground),
                            (double)counts[GROUND_TRAIL] /
                                max_u32(counts[GROUND_TRAIL] + counts[GROUND_BARE], 1)};
    field_free(&ground);
    return found;
}
