/* What each creature senses, from the world as it stood. */
#include "kernels.h"

#include "worlds/garden/creature/sensing.h"

#define POOL_GAIN 4.0f
#define ELBOW_ROOM 30.0f

/* What lies round a vector of creatures, beyond their antennae's food. */
typedef struct {
    Other peer, threat, prey;
    int32_t underneath[LANES], habitat[ANTENNAE][LANES];
} Nearby;

SIMD_INLINE void fetch(const Surroundings *around, Lattice water, const Pose *pose,
                       Nearby *nearby) {
    const Creatures *all = around->creatures;
    const Ints mouth = cell_outside(water, pose->x + around->antenna_shift.x,
                                    pose->y + around->antenna_shift.y, false);
    fetch_levels(around->nutrient, &mouth, nearby->underneath);
    if (around->terrain->cells != NULL) {
        fetch_levels(around->terrain, &pose->cells[LEFT], nearby->habitat[LEFT]);
        fetch_levels(around->terrain, &pose->cells[RIGHT], nearby->habitat[RIGHT]);
    }
    fetch_peer(all, all->nearest[0] + pose->first, &nearby->peer);
    fetch_column(all->heading, &nearby->peer, nearby->peer.heading);
    fetch_place(all, all->threat + pose->first, &nearby->threat);
    fetch_column(all->heading, &nearby->threat, nearby->threat.heading);
    fetch_place(all, all->prey + pose->first, &nearby->prey);
    fetch_column(all->gene[GENE_SIZE], &nearby->prey, nearby->prey.size);
}

/* 1 in the habitat that it was born in, -1 on rock. */
SIMD_INLINE Floats homeliness(const Surroundings *around, const Pose *pose,
                              const int32_t *habitats) {
    const Ints habitat =
        around->terrain->cells != NULL ? ints_load(habitats) : ints_all(HABITAT_PLAIN);
    return floats_choose(
        habitat == HABITAT_ROCK, floats_all(-1),
        floats_where(habitat == ints_load(around->creatures->home + pose->first), floats_all(1)));
}

/* Some hunter is nearly always in sight, so a threat is felt only as far as it is close and coming.
 */
SIMD_INLINE void loom(const Creatures *all, const Pose *pose, const Other *threat, Floats *senses) {
    const Floats turn = floats_load(threat->heading) - floats_load(all->heading + pose->first);
    const Floats coming =
        floats_max(-(floats_sin(turn) * senses[1] + floats_cos(turn) * senses[2]), floats_all(0));
    senses[0] = floats_min(2.0f * senses[0] * senses[0] * coming * coming, floats_all(1));
    senses[1] *= senses[0];
    senses[2] *= senses[0];
}

SIMD_INLINE void sense_food_chain(const Surroundings *around, const Pose *pose,
                                  const Nearby *nearby, Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats range = pose->reach * NOTICE_IN_REACHES;
    const Floats lookout = floats_load(all->lookout + pose->first) * around->sight;
    sight(around, pose, lookout * NOTICE_IN_REACHES, &nearby->threat, senses + SENSE_THREAT);
    loom(all, pose, &nearby->threat, senses + SENSE_THREAT);
    const Floats distance = sight(around, pose, range, &nearby->prey, senses + SENSE_PREY);
    /* A chain strikes only at what is before it. */
    store_gap(all, pose->first, &nearby->prey,
              distance + floats_where(senses[SENSE_PREY_COS] < 0.0f,
                                      range * floats_load(all->blind_side + pose->first)));
}

/* Antennae taste what the body feeds on, so a brain still serves after a change of diet. */
SIMD_INLINE void taste_pool(const Surroundings *around, const Pose *pose, Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats share = floats_load(all->pool_taste + pose->first);
    if (!mask_any(share > 0.0f))
        return;
    const Field *pools = &garden_of(around->world)->pools;
    const Field one = pool_of(pools, 0);
    const Lattice lattice = lattice_of(&one, around->span);
    const Ints first_cell = ints_load(all->pool + pose->first) * (int32_t)field_area(&one);
    const Floats x = pose->x + around->antenna_shift.x;
    const Floats y = pose->y + around->antenna_shift.y;
    const Sense tasted[] = {SENSE_FOOD_LEFT, SENSE_FOOD_AHEAD, SENSE_FOOD_RIGHT, SENSE_FOOD_HERE};
    const Floats ahead[] = {pose->ahead, pose->reach, pose->ahead, {0}};
    const Floats aside[] = {-pose->aside, {0}, pose->aside, {0}};
#pragma GCC unroll 4
    for (uint32_t tip = 0; tip < COUNT_OF(tasted); tip++) {
        const Ints cell = cell_outside(lattice, x + pose->cos * ahead[tip] - pose->sin * aside[tip],
                                       y + pose->sin * ahead[tip] + pose->cos * aside[tip], true);
        senses[tasted[tip]] +=
            (level_at(pools, first_cell + cell, POOL_GAIN, SIGNAL_LIMIT) - senses[tasted[tip]]) *
            share;
    }
}

SIMD_INLINE void sense(const Surroundings *around, Lattice alarm, const Pose *pose,
                       const Nearby *nearby) {
    const Creatures *all = around->creatures;
    Floats senses[CORE_SENSE_COUNT];
    const Floats room = sense_basics(around, pose, &nearby->peer, senses);
    floats_store(
        all->jostle + pose->first,
        floats_where(nearby->peer.seen, floats_max(1.0f - room * (1 / ELBOW_ROOM), floats_all(0))));
    sense_food_chain(around, pose, nearby, senses);
    const Floats turn = floats_load(nearby->peer.heading) - floats_load(all->heading + pose->first);
    senses[SENSE_NEAR_COURSE] = senses[SENSE_NEAR] * floats_sin(turn);
    senses[SENSE_FOOD_HERE] = strength_of(ints_load(nearby->underneath), FOOD_GAIN, SIGNAL_LIMIT);
    senses[SENSE_HOME_LEFT] = homeliness(around, pose, nearby->habitat[LEFT]);
    senses[SENSE_HOME_RIGHT] = homeliness(around, pose, nearby->habitat[RIGHT]);
    senses[SENSE_ALARM] = level_at(&garden_of(around->world)->alarms[WEAPON_JAW],
                                   cell_at(alarm, pose->x, pose->y), 1, 1);
    taste_pool(around, pose, senses);
    store_core_senses(all, pose->first, senses, CORE_SENSE_COUNT);
}

void KERNEL(body_sense)(const Surroundings *around, Part blocks) {
    const Lattice water = lattice_of(around->nutrient, around->span);
    const Lattice alarm = lattice_of(&garden_of(around->world)->alarms[WEAPON_JAW], around->span);
    Pose poses[BATCH_VECTORS];
    Nearby nearby[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);) {
        take_poses(around, batch, poses);
        for (uint32_t at = 0; at < batch.vectors; at++)
            fetch(around, water, &poses[at], &nearby[at]);
        for (uint32_t at = 0; at < batch.vectors; at++)
            sense(around, alarm, &poses[at], &nearby[at]);
    }
}
