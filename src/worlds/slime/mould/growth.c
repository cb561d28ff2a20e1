/* Births and deaths. A filament knows only how many others are near it, and its own patch. */
#include "worlds/slime/slime.h"

enum { TICKS_BETWEEN_CHECKS = 8, SIGHT = 4, SPORES = 30 };

/* Of the shorter side. */
#define DISC_RADIUS 0.42f
/* Company is the count of filaments within sight, itself included. */
#define LEAST_COMPANY 4
#define COMPANY_TO_DIVIDE 0.85f /* under this share of the usual */
#define COMPANY_TO_DIE 1.2f     /* over it */
#define SWELLING_WHEN_FED 0.6f
/* Chances at each check. */
#define TURNOVER 0.16f
#define LONELY_DEATH 0.4f
#define WILTING_DEATH 0.9f

/* On open ground only. Returns the cell's count of filaments, or NULL. */
static uint16_t *room_at(Slime *slime, uint16_t x, uint16_t y) {
    const uint32_t cell = square_cell(&slime->crowd, square_at(&slime->crowd, x, y));
    const bool open = slime->walls.cells[cell] == 0 && slime->light.cells[cell] == 0;
    return open ? &slime->crowd.cells[cell] : NULL;
}

static uint16_t plate_share(float cells, float side) {
    return (uint16_t)floor_i32(cells / side * 65536);
}

void slime_spread(World *world, Rng *rng) {
    enum { TRIES_EACH = 20 };
    Slime *slime = slime_of(world);
    Filaments *all = &slime->filaments;
    const uint32_t wanted = (uint32_t)world->params.at[P_AGENTS];
    const Point span = world_span(world);
    const float radius =
        world->params.at[P_START] == START_DISC ? DISC_RADIUS * min_f(span.x, span.y) : INFINITY;
    const Point half = {min_f(radius, span.x / 2), min_f(radius, span.y / 2)};
    while (all->count > wanted)
        filaments_remove(all, rng_below(rng, all->count));
    for (uint32_t tries = TRIES_EACH * wanted; all->count < wanted && tries > 0; tries--) {
        const float across = rng_between(rng, -half.x, half.x);
        const Point offset = {across, rng_between(rng, -half.y, half.y)};
        const uint16_t x = plate_share(span.x / 2 + offset.x, span.x);
        const uint16_t y = plate_share(span.y / 2 + offset.y, span.y);
        if (length_of(offset) <= radius && room_at(slime, x, y) != NULL)
            filaments_add(all, x, y, rng);
    }
}

static float company_at(const Field *crowd, Square square) {
    uint32_t count = 0;
    const bool inland = square.x >= SIGHT && square.x < crowd->width - SIGHT;
    for (int32_t y = square.y - SIGHT; y <= square.y + SIGHT; y++) {
        const uint16_t *row = crowd->cells + (ptrdiff_t)ring_place(y, crowd->height) * crowd->width;
        if (inland) {
            for (int32_t x = -SIGHT; x <= SIGHT; x++)
                count += row[square.x + x];
        } else {
            for (int32_t x = -SIGHT; x <= SIGHT; x++)
                count += row[ring_place(square.x + x, crowd->width)];
        }
    }
    return (float)count;
}

static void bud(World *world, Point parent, float spread, Rng *rng) {
    Slime *slime = slime_of(world);
    const Point span = world_span(world);
    const uint16_t x = plate_share(parent.x + rng_between(rng, -spread, spread), span.x);
    const uint16_t y = plate_share(parent.y + rng_between(rng, -spread, spread), span.y);
    uint16_t *room = room_at(slime, x, y);
    if (room != NULL && *room == 0) {
        *room = 1;
        filaments_add(&slime->filaments, x, y, rng);
    }
}

static void check(World *world, uint32_t index, Rng *rng) {
    Slime *slime = slime_of(world);
    Field *crowd = &slime->crowd;
    const Square square = filament_square(&slime->filaments, index, crowd);
    const uint32_t patch = patch_of(&slime->patches, square);
    const float company = company_at(crowd, square);
    const float usual = (2 * SIGHT + 1) * world_param(world, P_THICKNESS) *
                        (1 + SWELLING_WHEN_FED * (float)slime->patches.fed[patch] +
                         slime_appetite(&slime->patches, patch));
    const float death = slime->patches.wilt[patch] > 0     ? WILTING_DEATH
                        : company < LEAST_COMPANY          ? LONELY_DEATH
                        : company > COMPANY_TO_DIE * usual ? TURNOVER
                                                           : 0;
    const float luck = rng_unit(rng) / world_param(world, P_GROWTH);
    if (luck < death) {
        crowd->cells[square_cell(crowd, square)]--;
        filaments_remove(&slime->filaments, index);
    } else if (death == 0 && company < COMPANY_TO_DIVIDE * usual && luck < TURNOVER) {
        bud(world, filament_place(&slime->filaments, index, crowd), 1.5f, rng);
    }
}

void slime_grow(World *world) {
    Slime *slime = slime_of(world);
    Rng rng = world_rng(world, PURPOSE_GROWTH, 0);
    const int32_t last = (int32_t)slime->filaments.count - 1;
    for (int32_t index = last - (int32_t)rng_below(&rng, TICKS_BETWEEN_CHECKS); index >= 0;
         index -= TICKS_BETWEEN_CHECKS)
        check(world, (uint32_t)index, &rng);
    /* A plate that has died out starts again from spores on its oldest crumb. */
    for (uint32_t spore = 0; last < 0 && slime->crumb_count > 0 && spore < SPORES; spore++)
        bud(world, crumb_place(&slime->crumbs[0]), SIGHT, &rng);
}
