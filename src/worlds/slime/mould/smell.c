/*
 * The smell of uneaten food. It diffuses round walls, fades, and is soaked up by the mould, which
 * turns and swells towards it. A crumb smells ever more strongly until the mould feeds on it, so
 * however far away that is, the nearest part of the mould is the first to notice.
 */
#include "worlds/slime/slime.h"

enum { SWEEPS = 4 };

#define FRESH 10.0f
#define RIPENING 1.004f
#define STALING 0.98f
#define RIPEST 1e12f
#define LURE_SMELL 3.0f
/* The share of the smell that outlasts one sweep. */
#define LINGERING 0.99f
#define SOAKED_BY_ONE 0.015f
/* Half of the mould's full response comes at this smell, or this slope of it. */
#define NOTICEABLE 0.003f
#define FAINTEST 1e-6f
/* How often a filament beside a wall or light turns away from it. */
#define SHYNESS 0.15f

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
            crumb->ripeness = crumb->ripeness > FRESH ? crumb->ripeness * STALING : 0;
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

    for (uint32_t patch = 0; patch < area; patch++) {
        const float feeding = (float)(patches->mass[patch] * patch_has_pulse(patches, patch));
        kept[patch] = LINGERING / 5 * patches->open[patch] * (1 - glare * patches->lit[patch]) /
                      (1 + SOAKED_BY_ONE / MASS_OF_ONE * feeding);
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

static int16_t turn_towards(Point slope, uint16_t heading) {
    if (slope.x == 0 && slope.y == 0)
        return 0;
    return zigzag((uint16_t)(heading + 16384)) * slope.y > zigzag(heading) * slope.x ? 1 : -1;
}

static uint32_t patch_beside(const Patches *patches, Square at, uint32_t way) {
    return patch_at(patches, at.x / PATCH_SIDE + way_x[way], at.y / PATCH_SIDE + way_y[way]);
}

static Point slope_of_smell(const Patches *patches, Square at) {
    const float here = patches->smell[patch_of(patches, at)];
    Point slope = {0, 0};
    for (uint32_t way = 0; way < WAYS; way += 2) {
        const uint32_t other = patch_beside(patches, at, way);
        const float rise = (patches->smell[other] - here) * patches->open[other];
        slope = (Point){slope.x + rise * (float)way_x[way], slope.y + rise * (float)way_y[way]};
    }
    return slope;
}

/* Away from the walls and light beside it. */
static Point way_to_comfort(const Patches *patches, Square at, float glare) {
    Point slope = {0, 0};
    for (uint32_t way = 0; way < WAYS; way++) {
        const uint32_t other = patch_beside(patches, at, way);
        const float comfort = patches->open[other] - patches->lit[other] * (float)(glare > 0);
        slope =
            (Point){slope.x + comfort * (float)way_x[way], slope.y + comfort * (float)way_y[way]};
    }
    return slope;
}

void slime_urge(World *world) {
    Slime *slime = slime_of(world);
    const Patches *patches = &slime->patches;
    Filaments *all = &slime->filaments;
    const float foraging = world_param(world, P_FORAGING);
    const float shyness = slime->has_walls || slime->has_light ? SHYNESS : 0;
    Rng rng = world_rng(world, PURPOSE_FORAGING, 0);
    for (uint32_t index = 0; index < all->count; index++) {
        const Square at = filament_square(all, index, &slime->trail);
        const float luck = rng_unit(&rng);
        Point slope = {0, 0};
        if (luck < foraging && !patches->scentless &&
            patch_has_pulse(patches, patch_of(patches, at))) {
            slope = slope_of_smell(patches, at);
            if (luck * (length_of(slope) + NOTICEABLE) >= foraging * length_of(slope))
                slope = (Point){0, 0};
        } else if (luck >= 1 - shyness) {
            slope = way_to_comfort(patches, at, world_param(world, P_GLARE));
        }
        all->urge[index] = turn_towards(slope, all->heading[index]);
    }
}
