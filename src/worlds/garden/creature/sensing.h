#pragma once

/* The stages of sensing that both gardens and the optional rules share. */

#include "lanes.h"

#define FOOD_GAIN 3.0f

/* A vector of creatures: where they are, which way they face, and where their antennae end. */
typedef struct Pose {
    uint32_t first;
    Floats x, y, cos, sin;
    Floats reach, ahead, aside; /* of the middle antenna, and of the right one's tip */
    Ints cells[ANTENNAE];
    int32_t nutrient[ANTENNAE][LANES];
} Pose;

/* Someone that each of them sees. Where none is seen, it is the first creature. */
typedef struct {
    Ints seen, who;
    float x[LANES], y[LANES];
    float hue[LANES], heading[LANES], size[LANES]; /* only for those of whom they are sensed */
} Other;

SIMD_INLINE void face(const Surroundings *around, uint32_t first, Pose *pose) {
    const Creatures *all = around->creatures;
    const Floats heading = floats_load(all->heading + first);
    const Floats spread = gene(all, GENE_SENSE_SPREAD, first) * (1 / TAU);
    pose->first = first;
    pose->x = floats_load(all->x + first);
    pose->y = floats_load(all->y + first);
    pose->cos = floats_cos(heading);
    pose->sin = floats_sin(heading);
    pose->reach = floats_load(all->antenna + first) * around->sight;
    pose->ahead = floats_cos(spread) * pose->reach;
    pose->aside = floats_sin(spread) * pose->reach;
}

SIMD_INLINE Ints cell_outside(Lattice water, Floats x, Floats y, bool two_laps) {
    if (two_laps) {
        x = floats_wrap(x, water.world.x);
        y = floats_wrap(y, water.world.y);
    }
    return cell_at(water, floats_wrap(x, water.world.x), floats_wrap(y, water.world.y));
}

/* A long antenna in a small world can be up to two laps outside it. */
SIMD_INLINE void stretch(const Surroundings *around, Lattice water, bool two_laps, Pose *pose) {
    const Floats x = pose->x + around->antenna_shift.x;
    const Floats y = pose->y + around->antenna_shift.y;
    const Floats between_x = x + pose->cos * pose->ahead;
    const Floats between_y = y + pose->sin * pose->ahead;
    const Floats across_x = pose->sin * pose->aside;
    const Floats across_y = pose->cos * pose->aside;
    pose->cells[LEFT] = cell_outside(water, between_x + across_x, between_y - across_y, two_laps);
    pose->cells[MIDDLE] =
        cell_outside(water, x + pose->cos * pose->reach, y + pose->sin * pose->reach, two_laps);
    pose->cells[RIGHT] = cell_outside(water, between_x - across_x, between_y + across_y, two_laps);
}

/*
 * Nothing waits for these copies, so in a large world many cache misses overlap. Inlined, they
 * would pick their indices out of a register, which is slower than loading them.
 */
static __attribute__((unused, noinline)) void fetch_levels(const Field *field, const Ints *cells,
                                                           int32_t *levels) {
    const uint16_t *from = field->cells;
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++)
        levels[lane] = from[(*cells)[lane]];
}

static __attribute__((unused, noinline)) void fetch_column(const float *column, const Other *other,
                                                           float *values) {
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++)
        values[lane] = column[other->who[lane]];
}

SIMD_INLINE void fetch_place(const Creatures *all, const int32_t *whom, Other *other) {
    other->seen = ints_load(whom) != GRID_NOBODY;
    other->who = ints_load(whom) & other->seen;
    fetch_column(all->x, other, other->x);
    fetch_column(all->y, other, other->y);
}

SIMD_INLINE void fetch_peer(const Creatures *all, const int32_t *whom, Other *peer) {
    fetch_place(all, whom, peer);
    fetch_column(all->gene[GENE_HUE], peer, peer->hue);
}

/* Poses a batch, and fetches what its antennae touch. */
SIMD_INLINE void take_poses(const Surroundings *around, Batch batch, Pose *poses) {
    const Creatures *all = around->creatures;
    const Lattice water = lattice_of(around->nutrient, around->span);
    /* With a margin for rounding. */
    const float one_lap = 0.99f * min_f(around->span.x - fabsf(around->antenna_shift.x),
                                        around->span.y - fabsf(around->antenna_shift.y));
    for (uint32_t at = 0; at < batch.vectors; at++)
        face(around, batch_row(batch, at), &poses[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        stretch(around, water, mask_any(poses[at].reach >= one_lap), &poses[at]);
    for (Pose *pose = poses; pose < poses + batch.vectors; pose++) {
        for (uint32_t tip = 0; tip < ANTENNAE; tip++)
            fetch_levels(around->nutrient, &pose->cells[tip], pose->nutrient[tip]);
        if (!around->keeps_poses)
            continue;
        floats_store(all->facing_cos + pose->first, pose->cos);
        floats_store(all->facing_sin + pose->first, pose->sin);
        for (uint32_t tip = 0; tip < ANTENNAE; tip++)
            ints_store(all->tips[tip] + pose->first, pose->cells[tip]);
    }
}

/* Without `ahead`, `aside` and `nutrient`. */
SIMD_INLINE void recall_pose(const Surroundings *around, uint32_t first, Pose *pose) {
    const Creatures *all = around->creatures;
    pose->first = first;
    pose->x = floats_load(all->x + first);
    pose->y = floats_load(all->y + first);
    pose->cos = floats_load(all->facing_cos + first);
    pose->sin = floats_load(all->facing_sin + first);
    pose->reach = floats_load(all->antenna + first) * around->sight;
    for (uint32_t tip = 0; tip < ANTENNAE; tip++)
        pose->cells[tip] = ints_load(all->tips[tip] + first);
}

/* Fills three senses: nearness, and the bearing's sine and cosine. Returns the distance. */
SIMD_INLINE Floats sight(const Surroundings *around, const Pose *pose, Floats range,
                         const Other *other, Floats *senses) {
    const Floats dx = floats_ring_offset(pose->x, floats_load(other->x), around->span.x);
    const Floats dy = floats_ring_offset(pose->y, floats_load(other->y), around->span.y);
    const Floats distance = floats_max(floats_sqrt(dx * dx + dy * dy), floats_all(TINY));
    const Floats per_distance = floats_where(other->seen, 1.0f / distance);
    senses[0] = floats_where(other->seen, 1.0f - distance / floats_max(range, distance));
    senses[1] = (dy * pose->cos - dx * pose->sin) * per_distance;
    senses[2] = (dx * pose->cos + dy * pose->sin) * per_distance;
    return distance;
}

/* So that a single link can heed what is close, and leave a grazer to its food otherwise. */
SIMD_INLINE void fade_bearing(Floats *senses) {
    senses[1] *= senses[0] * senses[0];
    senses[2] *= senses[0] * senses[0];
}

/* Those three, and kinship. */
SIMD_INLINE Floats sight_peer(const Surroundings *around, const Pose *pose, Floats range,
                              const Other *peer, Floats *senses) {
    const Floats distance = sight(around, pose, range, peer, senses);
    if (around->shape->bearings_fade)
        fade_bearing(senses);
    const Floats hue_gap = floats_ring_distance(gene(around->creatures, GENE_HUE, pose->first),
                                                floats_load(peer->hue), 360);
    senses[3] = floats_where(peer->seen, 1.0f - hue_gap * (1.0f / 180));
    return distance;
}

/* The senses that every creature has. Returns the distance to its nearest peer. */
SIMD_INLINE Floats sense_basics(const Surroundings *around, const Pose *pose, const Other *peer,
                                Floats *senses) {
    const Creatures *all = around->creatures;
    for (uint32_t tip = 0; tip < ANTENNAE; tip++)
        senses[SENSE_FOOD_LEFT + tip] =
            strength_of(ints_load(pose->nutrient[tip]), FOOD_GAIN, SIGNAL_LIMIT);
    senses[SENSE_ENERGY] = floats_load(all->energy + pose->first) * (1 / ENERGY_LIMIT);
    senses[SENSE_CLOCK] = floats_sin(floats_load(all->phase + pose->first));
    senses[SENSE_SMELL] = floats_all(0);
    return sight_peer(around, pose, pose->reach * NOTICE_IN_REACHES, peer, senses + SENSE_NEAR);
}

/* Skin to skin, to the one that it would bite. */
SIMD_INLINE void store_gap(const Creatures *all, uint32_t first, const Other *target,
                           Floats distance) {
    const Floats radii = gene(all, GENE_SIZE, first) + floats_load(target->size);
    floats_store(all->gap + first,
                 floats_choose(target->seen, distance - radii, floats_all(INFINITY)));
}

SIMD_INLINE void store_core_senses(const Creatures *all, uint32_t first, const Floats *senses,
                                   uint32_t count) {
    int16_t *row = bank_row(all->signals, first);
#pragma GCC unroll 16
    for (Sense sense = 0; sense < count; sense += 2) {
        const Floats second = sense + 1 < count ? senses[sense + 1] : floats_all(0);
        pairs_store(row + bank_offset(sense), pairs_join(ints_from(senses[sense] * SIGNAL_ONE),
                                                         ints_from(second * SIGNAL_ONE)));
    }
}

/* For an optional rule: `count` senses in a row, which leave their neighbours as they are. */
SIMD_INLINE void store_senses(const Surroundings *around, const Pose *pose, Sense first,
                              const Floats *senses, uint32_t count) {
    for (Sense sense = first; sense < first + count; sense++) {
        int16_t *pair = bank_at(around->creatures->signals, pose->first, sense - sense % 2);
        const Ints level = ints_from(senses[sense - first] * SIGNAL_ONE);
        const Pairs both = pairs_load(pair);
        pairs_store(pair, sense % 2 ? pairs_join(pairs_first(both), level)
                                    : pairs_join(level, pairs_second(both)));
    }
}

/* Of those that an optional rule adds. */
SIMD_INLINE Sense first_sense_of(const Surroundings *around, RuleNumber rule) {
    return garden_of(around->world)->first_sense[rule];
}
