/*
 * The mould beats. The crumbs that it covers are given turns to set the pace, and each patch of
 * vein passes the pulse to those beside it, so its lag is the shortest distance along veins from
 * that crumb. Mould without a pulse is cut off, and does not feed. Where the pulse goes no further,
 * at a dead end or on meeting itself in a loop, the mould wilts.
 */
#include "worlds/slime/slime.h"

#include <string.h>

enum { MASS_MEMORY = 8, STRAIGHT_LAG = 2, DIAGONAL_LAG = 3 };
enum { TICKS_BETWEEN_LOOKS = 8, LOOKS_TO_WILT = 3, WILT_LOOKS = 8 };
/* In patches. */
enum { OUTLOOK = 2, FED_REACH = 2, WILT_REACH = 2 };

/* Mould with this much appetite is on its way to food, and does not wilt. */
#define KEEN 0.3f

static void weigh(Slime *slime) {
    Patches *patches = &slime->patches;
    uint16_t *mass = patches->mass;
    for (uint32_t patch = 0, area = patches_area(patches); patch < area; patch++)
        mass[patch] = (uint16_t)(mass[patch] - (mass[patch] + MASS_MEMORY - 1) / MASS_MEMORY);
    for (uint32_t index = 0; index < slime->filaments.count; index++) {
        const Square square = filament_square(&slime->filaments, index, &slime->trail);
        field_add(&mass[patch_of(patches, square)], MASS_OF_ONE / MASS_MEMORY);
    }
}

/* False if no crumb is covered. */
static bool beat(World *world) {
    Slime *slime = slime_of(world);
    /* A turn far outlasts a pulse, so that mould cut off from the pacemaker comes to feel it. */
    const uint64_t turn_ticks = 1000 + 4 * (uint64_t)(slime->patches.width + slime->patches.height);
    for (uint32_t turn = 0; turn < slime->crumb_count; turn++) {
        const Crumb *crumb = &slime->crumbs[(world->tick / turn_ticks + turn) % slime->crumb_count];
        const uint32_t patch = patch_under(&slime->patches, crumb_place(crumb));
        if (patch_has_vein(&slime->patches, patch)) {
            slime->patches.lag[patch] = 0;
            return true;
        }
    }
    return false;
}

static void pass_on(Patches *patches) {
    const uint16_t *restrict lag = patches->lag;
    uint16_t *restrict next = patches->next_lag;
    const uint32_t area = patches_area(patches);
    for (uint32_t patch = 0; patch < area; patch++)
        next[patch] = (uint16_t)min_i32(lag[patch] + STRAIGHT_LAG, NO_PULSE);
    for (uint32_t patch = 0; patch < area; patch++) {
        if (!patch_has_vein(patches, patch))
            continue;
        const int32_t x = (int32_t)patch % patches->width;
        const int32_t y = (int32_t)patch / patches->width;
#pragma GCC unroll 8
        for (uint32_t way = 0; way < WAYS; way++) {
            uint16_t *beside = &next[patch_at(patches, x + way_x[way], y + way_y[way])];
            *beside =
                (uint16_t)min_i32(*beside, lag[patch] + (way % 2 ? DIAGONAL_LAG : STRAIGHT_LAG));
        }
    }
    memcpy(patches->lag, next, area * sizeof *next);
}

static void fill_around(const Patches *patches, uint16_t *values, uint32_t patch, int32_t reach,
                        uint16_t value) {
    const int32_t x = (int32_t)patch % patches->width;
    const int32_t y = (int32_t)patch / patches->width;
    for (int32_t down = -reach; down <= reach; down++) {
        for (int32_t across = -reach; across <= reach; across++)
            values[patch_at(patches, x + across, y + down)] = value;
    }
}

static void feed(Slime *slime) {
    Patches *patches = &slime->patches;
    memset(patches->fed, 0, patches_area(patches) * sizeof *patches->fed);
    for (const Crumb *crumb = slime->crumbs; crumb < slime->crumbs + slime->crumb_count; crumb++)
        fill_around(patches, patches->fed, patch_under(patches, crumb_place(crumb)), FED_REACH, 1);
}

static bool pulse_ends_at(const Patches *patches, uint32_t patch, bool only_tips) {
    if (!patch_has_vein(patches, patch) || !patch_has_pulse(patches, patch) ||
        patches->fed[patch] || slime_appetite(patches, patch) > KEEN)
        return false;
    const int32_t x = (int32_t)patch % patches->width;
    const int32_t y = (int32_t)patch / patches->width;
    bool arrives = false;
    Point lean = {0, 0};
    float veins = 0;
    for (int32_t down = -OUTLOOK; down <= OUTLOOK; down++) {
        for (int32_t across = -OUTLOOK; across <= OUTLOOK; across++) {
            const uint32_t other = patch_at(patches, x + across, y + down);
            if (!patch_has_vein(patches, other))
                continue;
            if (patches->lag[other] > patches->lag[patch])
                return false;
            arrives |= patches->lag[other] < patches->lag[patch];
            lean = (Point){lean.x + (float)across, lean.y + (float)down};
            veins++;
        }
    }
    /* At a tip, the vein all lies to one side. */
    return arrives && (!only_tips || length_of(lean) > veins);
}

static void stagnate(World *world, bool beating) {
    enum { STILL_UNIT = 256 };
    Patches *patches = &slime_of(world)->patches;
    const bool only_tips = world->params.at[P_KEEP_LOOPS] != 0;
    const int32_t gain = beating ? (int32_t)(world_param(world, P_PRUNING) * STILL_UNIT) : 0;
    for (uint32_t patch = 0; patch < patches_area(patches); patch++) {
        uint16_t *still = &patches->still[patch];
        field_add(&patches->wilt[patch], -1);
        field_add(still, gain > 0 && pulse_ends_at(patches, patch, only_tips)
                             ? gain
                             : -(*still + 15) / 16);
        if (*still > LOOKS_TO_WILT * STILL_UNIT) {
            *still = 0;
            fill_around(patches, patches->wilt, patch, WILT_REACH, WILT_LOOKS);
        }
    }
}

void slime_pulse(World *world) {
    Patches *patches = &slime_of(world)->patches;
    weigh(slime_of(world));
    feed(slime_of(world));
    const bool beating = beat(world);
    /* With nothing to be cut off from, all of it is free to forage. */
    if (beating)
        pass_on(patches);
    else
        memset(patches->lag, 0, patches_area(patches) * sizeof *patches->lag);
    if (world->tick % TICKS_BETWEEN_LOOKS == 0)
        stagnate(world, beating);
}
