/*
 * The smell of uneaten food. It diffuses round walls, fades, and is soaked up by the mould, which
 * turns and swells towards it. A crumb smells ever more strongly until the mould feeds on it, so
 * however far away that is, the nearest part of the mould is the first to notice.
 */
#include "knob.h"
#include "slime.h"

enum { SWEEPS = 4 };

#define FRESH KN(FRESH, 10.0f)
#define RIPENING (1 + KN(RIPE, 0.004f))
#define RIPEST 1e12f
#define LURE_SMELL KN(LURE, 3.0f)
/* For each sweep. */
#define LINGERING KN(SDEC, 0.99f)
#define SOAKED_BY_ONE KN(ABS, 0.015f)
/* Half of the mould's full response comes at this smell, or this slope of it. */
#define NOTICEABLE KN(S0, 0.003f)
#define FAINTEST 1e-6f

float slime_appetite(const Patches *patches, uint32_t patch) {
    const float smell = patches->smell[patch];
    return patch_has_pulse(patches, patch) ? smell / (smell + NOTICEABLE) : 0;
}

static void give_off(Patches *patches, Point place, float amount) {
    patches->smell[patch_under(patches, place)] += amount;
    patches->scentless = false;
}

static void ripen(Slime *slime) {
    Patches *patches = &slime->patches;
    for (Crumb *crumb = slime->crumbs; crumb < slime->crumbs + slime->crumb_count; crumb++) {
        const uint32_t patch = patch_under(patches, crumb_place(crumb));
        if (patch_has_vein(patches, patch) && patch_has_pulse(patches, patch)) {
            crumb->ripeness = crumb->ripeness > FRESH ? crumb->ripeness * KN(COOL, 0.98f) : 0;
        } else {
            crumb->ripeness = clamp_f(crumb->ripeness * RIPENING, FRESH, RIPEST);
            give_off(patches, crumb_place(crumb), crumb->ripeness);
        }
    }
    if (slime->lure.ticks > 0)
        give_off(patches, (Point){slime->lure.x, slime->lure.y}, LURE_SMELL);
}

/* Each patch gets the sum of the four beside it. */
static void sum_beside(const Patches *patches, const float *values, float *restrict sums) {
    const int32_t last = patches->width - 1;
    for (int32_t y = 0; y < patches->height; y++, sums += patches->width) {
        const float *above = values + patch_at(patches, 0, y - 1);
        const float *row = values + patch_at(patches, 0, y);
        const float *below = values + patch_at(patches, 0, y + 1);
        sums[0] = above[0] + below[0] + row[last] + row[1];
        for (int32_t x = 1; x < last; x++)
            sums[x] = above[x] + below[x] + row[x - 1] + row[x + 1];
        sums[last] = above[last] + below[last] + row[last - 1] + row[0];
    }
}

void slime_spread_smell(World *world) {
    Patches *patches = &slime_of(world)->patches;
    ripen(slime_of(world));
    if (patches->scentless)
        return;
    const uint32_t area = patches_area(patches);
    const float glare = world_param(world, P_GLARE) / SWEEPS;
    float *restrict smell = patches->smell;
    float *restrict beside = patches->beside;
    float *restrict exits = patches->exits;
    float *restrict kept = patches->retention;
    sum_beside(patches, patches->open, exits);
    const float soak = SOAKED_BY_ONE / MASS_OF_ONE, linger = LINGERING / 5;
    for (uint32_t patch = 0; patch < area; patch++) {
        const float feeding = (float)(patches->mass[patch] * patch_has_pulse(patches, patch));
        kept[patch] = linger * patches->open[patch] * (1 - glare * patches->lit[patch]) /
                      (1 + soak * feeding);
    }
    /* A patch keeps a fifth, and the fifth that it would have sent into each wall. */
    for (uint32_t sweep = 0; sweep < SWEEPS; sweep++) {
        sum_beside(patches, smell, beside);
        for (uint32_t patch = 0; patch < area; patch++)
            smell[patch] = (smell[patch] * (5 - exits[patch]) + beside[patch]) * kept[patch];
    }
    uint32_t scented = 0;
    for (uint32_t patch = 0; patch < area; patch++) {
        const bool lasts = smell[patch] >= FAINTEST;
        smell[patch] *= (float)lasts;
        scented += lasts;
    }
    patches->scentless = scented == 0;
}

/* Near enough to a sine to tell left from right. */
static float zigzag(uint16_t angle) {
    return 1 - fabsf((float)(int16_t)(uint16_t)(angle - 16384)) / 16384;
}

static float rise_towards(const Patches *patches, uint32_t patch, Square at, uint32_t way) {
    const uint32_t other =
        patch_at(patches, at.x / PATCH_SIDE + way_x[way], at.y / PATCH_SIDE + way_y[way]);
    return (patches->smell[other] - patches->smell[patch]) * patches->open[other];
}

void slime_forage(World *world) {
    Slime *slime = slime_of(world);
    const Patches *patches = &slime->patches;
    Filaments *all = &slime->filaments;
    const float foraging = world_param(world, P_FORAGING);
    Rng rng = world_rng(world, PURPOSE_FORAGING, 0);
    for (uint32_t index = 0; index < all->count; index++) {
        const Square at = filament_square(all, index, &slime->trail);
        const uint32_t patch = patch_of(patches, at);
        const float luck = rng_unit(&rng) / foraging;
        all->urge[index] = 0;
        if (luck >= 1 || !patch_has_pulse(patches, patch))
            continue;
        const Point slope = {
            rise_towards(patches, patch, at, 0) - rise_towards(patches, patch, at, 4),
            rise_towards(patches, patch, at, 2) - rise_towards(patches, patch, at, 6)};
        const float steepness = length_of(slope);
        const uint16_t heading = all->heading[index];
        if (luck * (steepness + NOTICEABLE) < steepness)
            all->urge[index] =
                zigzag((uint16_t)(heading + 16384)) * slope.y > zigzag(heading) * slope.x ? 1 : -1;
    }
}
