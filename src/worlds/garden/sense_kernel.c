/* What each creature senses, from the world as it stood. */
#include "body_lanes.h"

#define FOOD_GAIN 3.0f
#define CARRION_GAIN 2.0f
#define PAIN_KEPT 0.95f

enum { ANTENNAE = 3 };

/* A vector of creatures: where they are, which way they face, and the cells that they feel. */
typedef struct {
    uint32_t first;
    Floats x, y, cos, sin;
    Floats reach, ahead, aside; /* of the middle antenna, and of the right one's tip */
    Ints tips[ANTENNAE], mouth;
} Pose;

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
    pose->tips[0] = cell_outside(water, between_x + across_x, between_y - across_y, two_laps);
    pose->tips[1] =
        cell_outside(water, x + pose->cos * pose->reach, y + pose->sin * pose->reach, two_laps);
    pose->tips[2] = cell_outside(water, between_x - across_x, between_y + across_y, two_laps);
    if (around->shape->plan.bodies)
        pose->mouth = cell_outside(water, x, y, two_laps);
}

/* 1 in the habitat that it was born in, -1 on rock. */
SIMD_INLINE Floats homeliness(const Surroundings *around, uint32_t first, Ints cell) {
    const Ints habitat = habitats_at(around->terrain, cell);
    return floats_choose(
        habitat == HABITAT_ROCK, floats_all(-1),
        floats_where(habitat == ints_load(around->creatures->home + first), floats_all(1)));
}

SIMD_INLINE Floats appetite(const Surroundings *around, const Pose *pose, Food food) {
    return 1.0f - floats_load(around->creatures->aversion[food] + pose->first);
}

SIMD_INLINE void sense_water(const Surroundings *around, const Pose *pose, Floats *senses) {
    const Ints *tips = pose->tips;
    for (uint32_t tip = 0; tip < ANTENNAE; tip++) {
        senses[SENSE_FOOD_LEFT + tip] =
            level_at(around->nutrient, tips[tip], FOOD_GAIN, SIGNAL_LIMIT);
        if (around->shape->plan.weed) {
            senses[SENSE_FOOD_LEFT + tip] *= appetite(around, pose, FOOD_BLOOM);
            senses[SENSE_WEED_LEFT + tip] =
                level_at(around->weed, tips[tip], FOOD_GAIN, SIGNAL_LIMIT) *
                appetite(around, pose, FOOD_WEED);
        }
    }
    if (around->shape->plan.bodies) {
        senses[SENSE_FOOD_HERE] = level_at(around->nutrient, pose->mouth, FOOD_GAIN, SIGNAL_LIMIT);
        senses[SENSE_HOME_LEFT] = homeliness(around, pose->first, tips[0]);
        senses[SENSE_HOME_RIGHT] = homeliness(around, pose->first, tips[ANTENNAE - 1]);
    }
    if (around->shape->plan.trails)
        senses[SENSE_TRAIL_SIN] = smell_at(around, tips[ANTENNAE - 1]) - smell_at(around, tips[0]);
    if (around->shape->plan.corpses) {
        senses[SENSE_DEAD_LEFT] = level_at(around->carrion, tips[0], CARRION_GAIN, 1);
        senses[SENSE_DEAD_RIGHT] = level_at(around->carrion, tips[ANTENNAE - 1], CARRION_GAIN, 1);
    }
}

/* Another creature, as seen from a pose. Where none is seen, `other` is 0. */
typedef struct {
    Ints seen, other;
    Floats distance;
} Sighting;

/* Fills three senses: nearness, and the bearing's sine and cosine. */
SIMD_INLINE Sighting sight(const Surroundings *around, const Pose *pose, Floats range,
                           const int32_t *whom, Floats *senses) {
    const Creatures *all = around->creatures;
    const Ints nearest = ints_load(whom + pose->first);
    const Ints seen = nearest != GRID_NOBODY;
    const Ints other = nearest & seen;
    const Floats dx = floats_ring_offset(pose->x, floats_gather(all->x, other), around->world.x);
    const Floats dy = floats_ring_offset(pose->y, floats_gather(all->y, other), around->world.y);
    const Floats distance = floats_max(floats_sqrt(dx * dx + dy * dy), floats_all(TINY));
    const Floats per_distance = floats_where(seen, 1.0f / distance);
    senses[0] = floats_where(seen, 1.0f - distance / floats_max(range, distance));
    senses[1] = (dy * pose->cos - dx * pose->sin) * per_distance;
    senses[2] = (dx * pose->cos + dy * pose->sin) * per_distance;
    return (Sighting){seen, other, distance};
}

/* So that a single link can heed what is close, and leave a grazer to its food otherwise. */
SIMD_INLINE void fade_bearing(Floats *senses) {
    senses[1] *= senses[0] * senses[0];
    senses[2] *= senses[0] * senses[0];
}

/* Those three, and kinship. */
SIMD_INLINE Sighting sight_peer(const Surroundings *around, const Pose *pose, Floats range,
                                uint32_t rank, Floats *senses) {
    const Creatures *all = around->creatures;
    const Sighting peer = sight(around, pose, range, all->nearest[rank], senses);
    if (around->shape->plan.bodies)
        fade_bearing(senses);
    const Floats hue_gap = floats_ring_distance(
        gene(all, GENE_HUE, pose->first), floats_gather(all->gene[GENE_HUE], peer.other), 360);
    senses[3] = floats_where(peer.seen, 1.0f - hue_gap * (1.0f / 180));
    return peer;
}

/* Returns its prey, which is what it would strike at. */
SIMD_INLINE Sighting sense_food_chain(const Surroundings *around, const Pose *pose, Floats range,
                                      Sighting peer, Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats turn =
        floats_gather(all->heading, peer.other) - floats_load(all->heading + pose->first);
    senses[SENSE_NEAR_COURSE] = senses[SENSE_NEAR] * floats_sin(turn);
    const Floats lookout = floats_load(all->lookout + pose->first) * around->sight;
    sight(around, pose, lookout * NOTICE_IN_REACHES, all->threat, senses + SENSE_THREAT);
    fade_bearing(senses + SENSE_THREAT);
    Sighting prey = sight(around, pose, range, all->prey, senses + SENSE_PREY);
    /* A mouth is at the front. */
    prey.distance += floats_where(senses[SENSE_PREY_COS] < 0.0f, range);
    return prey;
}

SIMD_INLINE void sense_neighbours(const Surroundings *around, const Pose *pose, Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats range = pose->reach * NOTICE_IN_REACHES;
    Sighting target = sight_peer(around, pose, range, 0, senses + SENSE_NEAR);
    for (uint32_t rank = 1; rank < around->shape->plan.neighbours; rank++)
        sight_peer(around, pose, range, rank,
                   senses + (rank == 1 ? SENSE_SECOND_NEAR : SENSE_THIRD_NEAR));
    if (around->shape->plan.bodies)
        target = sense_food_chain(around, pose, range, target, senses);
    const Floats radii =
        gene(all, GENE_SIZE, pose->first) + floats_gather(all->gene[GENE_SIZE], target.other);
    floats_store(all->gap + pose->first,
                 floats_choose(target.seen, target.distance - radii, floats_all(INFINITY)));
}

/* Fills four senses: how dense it is, its bearing's sine and cosine, and the sine of its course. */
SIMD_INLINE void sense_crowd(const Pose *pose, const CrowdSums *sums, Floats *senses) {
    const Floats weight = floats_load(sums->weight + pose->first);
    const Floats x = floats_load(sums->x + pose->first);
    const Floats y = floats_load(sums->y + pose->first);
    const Floats vx = floats_load(sums->vx + pose->first);
    const Floats vy = floats_load(sums->vy + pose->first);
    /* The constants let each fade away for a faint crowd, or for one on all sides. */
    const Floats per_length = 1.0f / (floats_sqrt(x * x + y * y) + 0.1f * weight + 0.05f);
    senses[0] = weight / (weight + 2.0f);
    senses[1] = (y * pose->cos - x * pose->sin) * per_length;
    senses[2] = (x * pose->cos + y * pose->sin) * per_length;
    senses[3] = (vy * pose->cos - vx * pose->sin) / (floats_sqrt(vx * vx + vy * vy) + 0.2f);
}

SIMD_INLINE Floats feel_pain(const Creatures *all, uint32_t first) {
    const Floats pain = floats_load(all->pain + first);
    floats_store(all->pain + first, settled(pain * PAIN_KEPT));
    return pain;
}

SIMD_INLINE void store_senses(const Surroundings *around, uint32_t first, const Floats *senses) {
    const BrainShape *shape = around->shape;
    int16_t *row = bank_row(around->creatures->signals, first);
    for (uint32_t slot = 0; slot < shape->sense_count; slot += 2) {
        const Floats second =
            slot + 1 < shape->sense_count ? senses[shape->senses[slot + 1]] : floats_all(0);
        pairs_store(row + bank_offset(slot),
                    pairs_join(ints_from(senses[shape->senses[slot]] * SIGNAL_ONE),
                               ints_from(second * SIGNAL_ONE)));
    }
}

SIMD_INLINE void sense(const Surroundings *around, Lattice water, Lattice alarm, const Pose *pose) {
    const Creatures *all = around->creatures;
    const uint32_t first = pose->first;
    Floats senses[SENSE_COUNT];
    sense_water(around, pose, senses);
    sense_neighbours(around, pose, senses);
    if (around->shape->plan.bodies)
        senses[SENSE_ALARM] = level_at(around->alarm, cell_at(alarm, pose->x, pose->y), 1, 1);
    if (around->shape->plan.pain)
        senses[SENSE_PAIN] = feel_pain(all, first);
    senses[SENSE_ENERGY] = floats_load(all->energy + first) * (1 / ENERGY_LIMIT);
    senses[SENSE_CLOCK] = floats_sin(floats_load(all->phase + first));
    senses[SENSE_SMELL] = around->scent->cells == NULL
                              ? floats_all(0)
                              : smell_at(around, cell_at(water, pose->x, pose->y));
    if (around->shape->plan.crowds)
        sense_crowd(pose, &all->crowd, senses + SENSE_CROWD);
    if (around->shape->plan.lanterns)
        sense_crowd(pose, &all->lights, senses + SENSE_LIGHTS);
    if (around->shape->plan.prey_kin)
        senses[SENSE_PREY_KIN] = floats_load(all->prey_is_kin + first);
    store_senses(around, first, senses);
}

void KERNEL(body_sense)(const Surroundings *around, Part blocks) {
    const Lattice water = lattice_of(around->nutrient, around->world);
    const Lattice alarm = lattice_of(around->alarm, around->world);
    /* With a margin for rounding. */
    const float one_lap = 0.99f * min_f(around->world.x - fabsf(around->antenna_shift.x),
                                        around->world.y - fabsf(around->antenna_shift.y));
    Pose poses[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);) {
        for (uint32_t at = 0; at < batch.vectors; at++)
            face(around, batch_row(batch, at), &poses[at]);
        for (uint32_t at = 0; at < batch.vectors; at++)
            stretch(around, water, mask_any(poses[at].reach >= one_lap), &poses[at]);
        for (uint32_t at = 0; at < batch.vectors; at++)
            sense(around, water, alarm, &poses[at]);
    }
}
