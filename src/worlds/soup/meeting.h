#pragma once

/*
 * A group is a vector of organisms, one in each lane. It meets the points that the sieve leaves, in
 * the order of the walk. A point that is nothing to a lane adds an exact zero there, so each
 * organism's sums are the same whoever shares its vector and whatever the sieve lets through.
 */

#include "sieve.h"
#include "steer_kernel.h"

/* Pulls fall off as d / (d^2 + this): like 1/d afar, finite when touching, and with no square root.
 */
#define SOFTENING 16.0f

typedef struct {
    Floats ax, ay, flock_x, flock_y;
    Ints kin;
} Sums;

typedef struct {
    Floats x, y, size, perception;
    Floats sight; /* squared */
    Floats hunt, flee, shove;
    Sums sums;
    Ints prey;
    Box box;
    float largest, keenest; /* of its sizes and perceptions */
} Group;

/* What each lane makes of a member of each species. */
typedef struct {
    Floats eats_below[SOUP_MAX_SPECIES], eaten_above[SOUP_MAX_SPECIES]; /* sizes */
    Floats flocks_within[SOUP_MAX_SPECIES];                             /* squared */
} Attitudes;

/* Pulls wait here, because a processor overlaps two short loops far better than one long one. */
typedef struct {
    Floats dx, dy, squared, weight;
} Pull;

typedef struct {
    Group *group;
    const Attitudes *attitudes;
    Crowd crowd;
    bool sampled; /* a constant, wherever this is inlined */
} Meeting;

SIMD_INLINE void meet_kin(const Meeting *meeting, const Batch *batch) {
    const Crowd *crowd = &meeting->crowd;
    Sums *sums = &meeting->group->sums;
    const Floats x = meeting->group->x - batch->shift.x;
    const Floats y = meeting->group->y - batch->shift.y;
    for (uint64_t left = batch->kin; left != 0; left &= left - 1) {
        const size_t other = batch->first + (uint32_t)__builtin_ctzll(left);
        const Floats dx = crowd->x[other] - x;
        const Floats dy = crowd->y[other] - y;
        const Ints kin = dx * dx + dy * dy < meeting->attitudes->flocks_within[crowd->kind[other]];
        const float stands_for = meeting->sampled ? crowd->weight[other] : 1;
        sums->flock_x += floats_where(kin, dx * stands_for);
        sums->flock_y += floats_where(kin, dy * stands_for);
        sums->kin -= kin & -(int32_t)stands_for;
    }
}

/* Returns the end of the pulls that it has added. */
SIMD_INLINE Pull *meet_others(const Meeting *meeting, const Batch *batch, Pull *pull) {
    const Crowd *crowd = &meeting->crowd;
    Group *group = meeting->group;
    const Floats x = group->x - batch->shift.x;
    const Floats y = group->y - batch->shift.y;
    for (uint64_t left = batch->others; left != 0; left &= left - 1) {
        const size_t other = batch->first + (uint32_t)__builtin_ctzll(left);
        const int32_t kind = crowd->kind[other];
        const Floats dx = crowd->x[other] - x;
        const Floats dy = crowd->y[other] - y;
        const Floats size = floats_all(crowd->size[other]);
        const Floats squared = dx * dx + dy * dy;
        const Floats span = size + group->size;
        const Ints smaller = size < meeting->attitudes->eats_below[kind];
        const Ints larger = size > meeting->attitudes->eaten_above[kind];
        const Ints seen = squared < group->sight;
        const Ints prey = smaller & seen;
        const Floats aversion = floats_where(larger & seen, group->flee) +
                                floats_where(squared < span * span, group->shove);
        const float stands_for = meeting->sampled ? crowd->weight[other] : 1;
        *pull++ = (Pull){dx, dy, squared, floats_choose(prey, group->hunt, aversion) * stands_for};
        /* The last one met within 0.6 of the two radii is the one eaten. */
        const Ints caught = prey & (squared < 0.36f * (span * span));
        const int32_t index = meeting->sampled ? crowd->index[other] : (int32_t)other;
        group->prey = ints_choose(caught, ints_all(index), group->prey);
    }
    return pull;
}

SIMD_INLINE void sum_pulls(Sums *sums, const Pull *pull, const Pull *end) {
    for (; pull < end; pull++) {
        const Floats strength = pull->weight / (pull->squared + SOFTENING);
        sums->ax += pull->dx * strength;
        sums->ay += pull->dy * strength;
    }
}

/* Batches are sifted well ahead, so that the processor soon learns where each loop over one ends.
 */
SIMD_INLINE void meet_all(const Meeting *meeting, const Sieve *sieve, const Soup *soup,
                          float range) {
    enum { MOST_BATCHES = 16, MOST_PULLS = 2 * BATCH_POINTS };
    Lap laps[MOST_LAPS];
    Walk walk = walk_start(&soup->grid, meeting->crowd.starts, meeting->group->box, range, laps);
    Batch batches[MOST_BATCHES];
    Pull pulls[MOST_PULLS];
    for (Run run = {0}; walk_refill(&walk, &run);) {
        Batch *end = batches;
        do
            *end++ = sift(sieve, &soup->sketches, &run);
        while (end < batches + MOST_BATCHES && walk_refill(&walk, &run));
        Pull *pull = pulls;
        for (const Batch *batch = batches; batch < end; batch++) {
            pull = meet_others(meeting, batch, pull);
            meet_kin(meeting, batch);
            if (batch + 1 == end || pull > pulls + MOST_PULLS - BATCH_POINTS) {
                sum_pulls(&meeting->group->sums, pulls, pull);
                pull = pulls;
            }
        }
    }
}
