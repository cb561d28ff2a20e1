/* What each creature senses, from the world as it stood. */
#include "body_lanes.h"

#define FOOD_GAIN 3.0f
#define CARRION_GAIN 2.0f
#define PAIN_KEPT 0.95f

enum { LEFT, MIDDLE, RIGHT, ANTENNAE, MOUTH = ANTENNAE, FEELERS };
enum { THREAT = GRID_MAX_RANKS, PREY, OTHERS };

/* Where none is seen, it is the first creature. */
typedef struct {
    Ints seen, who;
    float x[LANES], y[LANES];
    float hue[LANES], heading[LANES], size[LANES]; /* only for those of whom they are sensed */
} Other;

/* A vector of creatures: where they are, which way they face, and what lies round them. */
typedef struct {
    uint32_t first;
    Floats x, y, cos, sin;
    Floats reach, ahead, aside; /* of the middle antenna, and of the right one's tip */
    Ints cells[FEELERS];
    int32_t nutrient[FEELERS][LANES], habitat[ANTENNAE][LANES];
    Other others[OTHERS];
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
    pose->cells[LEFT] = cell_outside(water, between_x + across_x, between_y - across_y, two_laps);
    pose->cells[MIDDLE] =
        cell_outside(water, x + pose->cos * pose->reach, y + pose->sin * pose->reach, two_laps);
    pose->cells[RIGHT] = cell_outside(water, between_x - across_x, between_y + across_y, two_laps);
    if (around->shape->plan.bodies)
        pose->cells[MOUTH] = cell_outside(water, x, y, two_laps);
}

/* Nothing waits for these copies, so in a large world many cache misses overlap. */
static void fetch_levels(const Field *field, const Ints *cells, int32_t *levels) {
    const uint16_t *from = field->cells;
#pragma GCC unroll 16
    for (size_t lane = 0; lane < LANES; lane++)
        levels[lane] = from[(*cells)[lane]];
}

static void fetch_column(const float *column, const Other *other, float *values) {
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

SIMD_INLINE void fetch(const Surroundings *around, Pose *pose) {
    const Creatures *all = around->creatures;
    const BrainPlan *plan = &around->shape->plan;
    Other *others = pose->others;
    for (uint32_t tip = 0; tip < ANTENNAE; tip++)
        fetch_levels(around->nutrient, &pose->cells[tip], pose->nutrient[tip]);
    for (uint32_t rank = 0; rank < plan->neighbours; rank++) {
        fetch_place(all, all->nearest[rank] + pose->first, &others[rank]);
        fetch_column(all->gene[GENE_HUE], &others[rank], others[rank].hue);
    }
    if (!plan->bodies) {
        fetch_column(all->gene[GENE_SIZE], &others[0], others[0].size);
        return;
    }
    fetch_levels(around->nutrient, &pose->cells[MOUTH], pose->nutrient[MOUTH]);
    if (around->terrain->cells != NULL) {
        fetch_levels(around->terrain, &pose->cells[LEFT], pose->habitat[LEFT]);
        fetch_levels(around->terrain, &pose->cells[RIGHT], pose->habitat[RIGHT]);
    }
    fetch_column(all->heading, &others[0], others[0].heading);
    fetch_place(all, all->threat + pose->first, &others[THREAT]);
    fetch_place(all, all->prey + pose->first, &others[PREY]);
    fetch_column(all->gene[GENE_SIZE], &others[PREY], others[PREY].size);
}

/* 1 in the habitat that it was born in, -1 on rock. */
SIMD_INLINE Floats homeliness(const Surroundings *around, const Pose *pose, uint32_t tip) {
    const Ints habitat =
        around->terrain->cells != NULL ? ints_load(pose->habitat[tip]) : ints_all(HABITAT_PLAIN);
    return floats_choose(
        habitat == HABITAT_ROCK, floats_all(-1),
        floats_where(habitat == ints_load(around->creatures->home + pose->first), floats_all(1)));
}

SIMD_INLINE Floats appetite(const Surroundings *around, const Pose *pose, Food food) {
    return 1.0f - floats_load(around->creatures->aversion[food] + pose->first);
}

SIMD_INLINE void sense_water(const Surroundings *around, const Pose *pose, Floats *senses) {
    const Ints left = pose->cells[LEFT];
    const Ints right = pose->cells[RIGHT];
    for (uint32_t tip = 0; tip < ANTENNAE; tip++) {
        senses[SENSE_FOOD_LEFT + tip] =
            strength_of(ints_load(pose->nutrient[tip]), FOOD_GAIN, SIGNAL_LIMIT);
        if (around->shape->plan.weed) {
            senses[SENSE_FOOD_LEFT + tip] *= appetite(around, pose, FOOD_BLOOM);
            senses[SENSE_WEED_LEFT + tip] =
                level_at(around->weed, pose->cells[tip], FOOD_GAIN, SIGNAL_LIMIT) *
                appetite(around, pose, FOOD_WEED);
        }
    }
    if (around->shape->plan.bodies) {
        senses[SENSE_FOOD_HERE] =
            strength_of(ints_load(pose->nutrient[MOUTH]), FOOD_GAIN, SIGNAL_LIMIT);
        senses[SENSE_HOME_LEFT] = homeliness(around, pose, LEFT);
        senses[SENSE_HOME_RIGHT] = homeliness(around, pose, RIGHT);
    }
    if (around->shape->plan.trails)
        senses[SENSE_TRAIL_SIN] = smell_at(around, right) - smell_at(around, left);
    if (around->shape->plan.corpses) {
        senses[SENSE_DEAD_LEFT] = level_at(around->carrion, left, CARRION_GAIN, 1);
        senses[SENSE_DEAD_RIGHT] = level_at(around->carrion, right, CARRION_GAIN, 1);
    }
}

/* Fills three senses: nearness, and the bearing's sine and cosine. Returns the distance. */
SIMD_INLINE Floats sight(const Surroundings *around, const Pose *pose, Floats range,
                         const Other *other, Floats *senses) {
    const Floats dx = floats_ring_offset(pose->x, floats_load(other->x), around->world.x);
    const Floats dy = floats_ring_offset(pose->y, floats_load(other->y), around->world.y);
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
    if (around->shape->plan.bodies)
        fade_bearing(senses);
    const Floats hue_gap = floats_ring_distance(gene(around->creatures, GENE_HUE, pose->first),
                                                floats_load(peer->hue), 360);
    senses[3] = floats_where(peer->seen, 1.0f - hue_gap * (1.0f / 180));
    return distance;
}

/* Returns how far it has to go to its prey. */
SIMD_INLINE Floats sense_food_chain(const Surroundings *around, const Pose *pose, Floats range,
                                    Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats turn =
        floats_load(pose->others[0].heading) - floats_load(all->heading + pose->first);
    senses[SENSE_NEAR_COURSE] = senses[SENSE_NEAR] * floats_sin(turn);
    const Floats lookout = floats_load(all->lookout + pose->first) * around->sight;
    sight(around, pose, lookout * NOTICE_IN_REACHES, &pose->others[THREAT], senses + SENSE_THREAT);
    fade_bearing(senses + SENSE_THREAT);
    const Floats distance = sight(around, pose, range, &pose->others[PREY], senses + SENSE_PREY);
    /* A mouth is at the front. */
    return distance + floats_where(senses[SENSE_PREY_COS] < 0.0f, range);
}

SIMD_INLINE void sense_neighbours(const Surroundings *around, const Pose *pose, Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats range = pose->reach * NOTICE_IN_REACHES;
    const Other *target = &pose->others[around->shape->plan.bodies ? PREY : 0];
    Floats distance = sight_peer(around, pose, range, &pose->others[0], senses + SENSE_NEAR);
    for (uint32_t rank = 1; rank < around->shape->plan.neighbours; rank++)
        sight_peer(around, pose, range, &pose->others[rank],
                   senses + (rank == 1 ? SENSE_SECOND_NEAR : SENSE_THIRD_NEAR));
    if (around->shape->plan.bodies)
        distance = sense_food_chain(around, pose, range, senses);
    const Floats radii = gene(all, GENE_SIZE, pose->first) + floats_load(target->size);
    floats_store(all->gap + pose->first,
                 floats_choose(target->seen, distance - radii, floats_all(INFINITY)));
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
            fetch(around, &poses[at]);
        for (uint32_t at = 0; at < batch.vectors; at++)
            sense(around, water, alarm, &poses[at]);
    }
}
