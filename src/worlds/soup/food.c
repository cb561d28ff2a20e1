#include "soup.h"

#include <stdlib.h>

/* Uneaten pellets would otherwise pile up for ever in an empty world. */
#define MOST_PELLETS_PER_UNIT 0.01f

uint32_t soup_oasis_count(const World *world) {
    const float count = world_param(world, P_OASES);
    return max_u32((uint32_t)(count * world_roominess(world) + 0.5f), count > 0);
}

/* From the seed alone, so that they stay put and need no saving. */
Oasis soup_oasis(const World *world, uint32_t index) {
    Rng rng = rng_fork((Rng){~world->seed}, index);
    const Point centre = world_anywhere(world, &rng);
    return (Oasis){centre, rng_between(&rng, 80, 200)};
}

Point soup_within(const World *world, Oasis disc, Rng *rng) {
    Point offset;
    do {
        offset.x = rng_between(rng, -1, 1);
        offset.y = rng_between(rng, -1, 1);
    } while (offset.x * offset.x + offset.y * offset.y > 1);
    return (Point){wrap_f(disc.centre.x + offset.x * disc.radius, world_span(world).x),
                   wrap_f(disc.centre.y + offset.y * disc.radius, world_span(world).y)};
}

static void reserve(Pellets *pellets, uint32_t count) {
    if (count <= pellets->capacity)
        return;
    pellets->capacity = count + count / 2;
    pellets->x = memory_resized(pellets->x, pellets->count, pellets->capacity, sizeof(float));
    pellets->y = memory_resized(pellets->y, pellets->count, pellets->capacity, sizeof(float));
}

void soup_add_pellet(World *world, Point place) {
    Pellets *pellets = &soup_of(world)->pellets;
    if (pellets->count == SOUP_MAX_POPULATION)
        return;
    reserve(pellets, pellets->count + 1);
    pellets->x[pellets->count] = place.x;
    pellets->y[pellets->count++] = place.y;
}

void soup_rain_pellets(World *world) {
    const Pellets *pellets = &soup_of(world)->pellets;
    const float most = MOST_PELLETS_PER_UNIT * world_span(world).x * world_span(world).y;
    const uint32_t oases = soup_oasis_count(world);
    Rng rng = world_rng(world, PURPOSE_FOOD, 0);
    for (uint32_t left = rng_round(&rng, world_param(world, P_FOOD_RATE) / SOUP_TICKS_PER_SECOND);
         left > 0 && (float)pellets->count < most; left--) {
        const bool rich = oases > 0 && rng_chance(&rng, world_param(world, P_OASIS_SHARE));
        soup_add_pellet(world,
                        rich ? soup_within(world, soup_oasis(world, rng_below(&rng, oases)), &rng)
                             : world_anywhere(world, &rng));
    }
}

void soup_drop_eaten_pellets(Pellets *pellets) {
    uint32_t kept = 0;
    for (uint32_t pellet = 0; pellet < pellets->count; pellet++) {
        pellets->x[kept] = pellets->x[pellet];
        pellets->y[kept] = pellets->y[pellet];
        kept += pellets->x[pellet] >= 0;
    }
    pellets->count = kept;
}

void pellets_visit(Pellets *pellets, Point world, Archive *archive) {
    archive->section = "pellet";
    const uint32_t count = archive_length(archive, "x", pellets->count, SOUP_MAX_POPULATION);
    reserve(pellets, count);
    pellets->count = count;
    archive_values(archive, (RecordSpec){"x", VALUE_F32, 0, world.x}, pellets->x, count);
    archive_values(archive, (RecordSpec){"y", VALUE_F32, 0, world.y}, pellets->y, count);
}

void pellets_free(Pellets *pellets) {
    free(pellets->x);
    free(pellets->y);
    grid_free(&pellets->grid);
}
