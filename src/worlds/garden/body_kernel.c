#include "body_kernel.h"

#include "termarium/base/simd.h"

#define FOOD_GAIN 3.0f
#define BITING_GAP 3.0f
#define HUNTING_COST 0.0009f
#define CARRION_GAIN 2.0f
#define PAIN_KEPT 0.95f
/* The share of resting upkeep that each further lifespan adds. */
#define REPAIR_COST 0.4f
/* With parts: what antennae and trying to hunt add to resting upkeep, and swimming's own. */
#define ANTENNA_STRAIN 200.0f
#define HUNTING_STRAIN 0.1f
#define SWIMMING_COST 0.000033f
/* In turns a tick. */
#define DEFLECTION 0.04f
#define TINY 1e-6f

enum { ANTENNAE = 3 };

/* A vector of creatures: where they are and which way they face. */
typedef struct {
    uint32_t first;
    Floats x, y, cos, sin;
} Pose;

SIMD_INLINE Floats gene(const Creatures *creatures, BodyGene which, uint32_t first) {
    return floats_load(creatures->gene[which] + first);
}

/* For places up to two laps outside the world, as a long antenna in a small world can be. */
SIMD_INLINE Ints cells_along(Floats place, float side, int32_t cells) {
    const Floats inside = floats_wrap(floats_wrap(place, side), side);
    return ints_from(floats_min(inside * ((float)cells / side), floats_all((float)cells - 1)));
}

SIMD_INLINE Ints cell_of(const Field *field, Point world, Floats x, Floats y) {
    return cells_along(y, world.y, field->height) * field->width +
           cells_along(x, world.x, field->width);
}

SIMD_INLINE Ints cell_at(const Surroundings *around, Floats x, Floats y) {
    return cell_of(around->nutrient, around->world, x, y);
}

SIMD_INLINE Floats level_at(const Field *field, Ints cell, float gain, float limit) {
    const Floats level = floats_from(ints_gather_shorts(field->cells, cell));
    return floats_min(level * (gain / FIELD_ONE), floats_all(limit));
}

/* An antenna's tip lies `ahead` along the heading and `right` of it. */
SIMD_INLINE Ints tip_cell(const Surroundings *around, const Pose *pose, Floats ahead,
                          Floats right) {
    const Point shift = around->antenna_shift;
    return cell_at(around, pose->x + shift.x + pose->cos * ahead - pose->sin * right,
                   pose->y + shift.y + pose->sin * ahead + pose->cos * right);
}

SIMD_INLINE Ints habitats_at(const Surroundings *around, Ints cell) {
    return around->terrain->cells != NULL ? ints_gather_shorts(around->terrain->cells, cell)
                                          : ints_all(HABITAT_PLAIN);
}

/* 1 in the habitat that it was born in, -1 on rock. */
SIMD_INLINE Floats homeliness(const Surroundings *around, uint32_t first, Ints cell) {
    const Ints habitat = habitats_at(around, cell);
    return floats_choose(
        habitat == HABITAT_ROCK, floats_all(-1),
        floats_where(habitat == ints_load(around->creatures->home + first), floats_all(1)));
}

SIMD_INLINE void sense_water(const Surroundings *around, const Pose *pose, Floats reach,
                             Floats *senses) {
    const Floats spread = gene(around->creatures, GENE_SENSE_SPREAD, pose->first) * (1 / TAU);
    const Floats ahead = floats_cos(spread) * reach;
    const Floats aside = floats_sin(spread) * reach;
    const Ints tips[ANTENNAE] = {tip_cell(around, pose, ahead, -aside),
                                 tip_cell(around, pose, reach, floats_all(0)),
                                 tip_cell(around, pose, ahead, aside)};
    for (uint32_t tip = 0; tip < ANTENNAE; tip++) {
        senses[SENSE_FOOD_LEFT + tip] =
            level_at(around->nutrient, tips[tip], FOOD_GAIN, SIGNAL_LIMIT);
        if (around->shape->plan.weed)
            senses[SENSE_WEED_LEFT + tip] =
                level_at(around->weed, tips[tip], FOOD_GAIN, SIGNAL_LIMIT);
    }
    if (around->shape->plan.bodies) {
        const Ints here = tip_cell(around, pose, floats_all(0), floats_all(0));
        senses[SENSE_FOOD_HERE] = level_at(around->nutrient, here, FOOD_GAIN, SIGNAL_LIMIT);
        senses[SENSE_HOME_LEFT] = homeliness(around, pose->first, tips[0]);
        senses[SENSE_HOME_RIGHT] = homeliness(around, pose->first, tips[ANTENNAE - 1]);
    }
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
    senses[SENSE_ALARM] =
        level_at(around->alarm, cell_of(around->alarm, around->world, pose->x, pose->y), 1, 1);
    const Floats lookout = floats_load(all->lookout + pose->first) * around->sight;
    sight(around, pose, lookout * NOTICE_IN_REACHES, all->threat, senses + SENSE_THREAT);
    fade_bearing(senses + SENSE_THREAT);
    Sighting prey = sight(around, pose, range, all->prey, senses + SENSE_PREY);
    /* A mouth is at the front. */
    prey.distance += floats_where(senses[SENSE_PREY_COS] < 0.0f, range);
    return prey;
}

SIMD_INLINE void sense_neighbours(const Surroundings *around, const Pose *pose, Floats reach,
                                  Floats *senses) {
    const Creatures *all = around->creatures;
    const Floats range = reach * NOTICE_IN_REACHES;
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

/* Drag or fading alone would shrink a value into denormals, which are slow. */
SIMD_INLINE Floats settled(Floats value) {
    return floats_where(floats_abs(value) > TINY, value);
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

void KERNEL(body_sense)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        const Floats heading = floats_load(all->heading + first);
        const Pose pose = {first, floats_load(all->x + first), floats_load(all->y + first),
                           floats_cos(heading), floats_sin(heading)};
        const Floats reach = floats_load(all->antenna + first) * around->sight;
        Floats senses[SENSE_COUNT];
        sense_water(around, &pose, reach, senses);
        sense_neighbours(around, &pose, reach, senses);
        if (around->shape->plan.pain)
            senses[SENSE_PAIN] = feel_pain(all, first);
        senses[SENSE_ENERGY] = floats_load(all->energy + first) * (1 / ENERGY_LIMIT);
        senses[SENSE_CLOCK] = floats_sin(floats_load(all->phase + first));
        senses[SENSE_SMELL] =
            around->scent->cells == NULL
                ? floats_all(0)
                : level_at(around->scent, cell_at(around, pose.x, pose.y), SCENT_LIMIT, 1);
        store_senses(around, first, senses);
    }
}

SIMD_INLINE Floats output(const Surroundings *around, uint32_t first, Act act) {
    const uint32_t slot = around->shape->output.first_unit + act - act % 2;
    const Pairs pair = pairs_load(bank_at(around->creatures->signals, first, slot));
    return floats_from(act % 2 ? pairs_second(pair) : pairs_first(pair)) * (1 / SIGNAL_ONE);
}

SIMD_INLINE Ints gate_open(const Surroundings *around, uint32_t first, Act act) {
    return output(around, first, act) > around->shape->thresholds[act];
}

/* Whoever would swim into rock stays where it is, and is turned aside. One inside rock may leave.
 */
SIMD_INLINE Ints meets_rock(const Surroundings *around, uint32_t first, Ints cell) {
    const Creatures *all = around->creatures;
    const Ints ahead = habitats_at(around, cell) == HABITAT_ROCK;
    if (!mask_any(ahead))
        return ahead;
    const Ints from = cell_at(around, floats_load(all->x + first), floats_load(all->y + first));
    return ahead & (habitats_at(around, from) != HABITAT_ROCK);
}

/* Returns the speed. */
SIMD_INLINE Floats swim(const Surroundings *around, uint32_t first) {
    Creatures *all = around->creatures;
    const Floats top_speed = floats_load(all->top_speed + first);
    const Floats turn = output(around, first, ACT_TURN);
    Floats heading = floats_wrap(
        floats_load(all->heading + first) + turn * floats_load(all->agility + first), 1);
    const Floats move = output(around, first, ACT_MOVE);
    /* Fins do not swim backwards. */
    const Floats effort = around->shape->plan.bodies ? 0.5f + 0.5f * move : move;
    const Floats push = effort * THRUST * floats_load(all->power + first);
    Floats vx = (floats_load(all->vx + first) + floats_cos(heading) * push) * DRAG;
    Floats vy = (floats_load(all->vy + first) + floats_sin(heading) * push) * DRAG;
    const Floats free_speed = floats_max(floats_sqrt(vx * vx + vy * vy), floats_all(TINY));
    const Floats speed = floats_min(free_speed, top_speed);
    vx = settled(vx * (speed / free_speed));
    vy = settled(vy * (speed / free_speed));
    Floats x = floats_wrap(floats_load(all->x + first) + vx, around->world.x);
    Floats y = floats_wrap(floats_load(all->y + first) + vy, around->world.y);
    Ints cell = cell_at(around, x, y);
    const Ints stopped = meets_rock(around, first, cell);
    if (mask_any(stopped)) {
        const Floats aside =
            floats_choose(turn < 0.0f, floats_all(-DEFLECTION), floats_all(DEFLECTION));
        heading = floats_wrap(heading + floats_where(stopped, aside), 1);
        vx = floats_where(~stopped, vx);
        vy = floats_where(~stopped, vy);
        x = floats_choose(stopped, floats_load(all->x + first), x);
        y = floats_choose(stopped, floats_load(all->y + first), y);
        cell = cell_at(around, x, y);
    }
    const Floats phase = floats_load(all->phase + first) + gene(all, GENE_FREQ, first) * (1 / TAU);
    floats_store(all->phase + first, floats_wrap(phase, 1));
    floats_store(all->heading + first, heading);
    floats_store(all->vx + first, vx);
    floats_store(all->vy + first, vy);
    floats_store(all->x + first, x);
    floats_store(all->y + first, y);
    ints_store(all->cell + first, cell);
    return speed;
}

void KERNEL(body_coast)(const Surroundings *around, Part blocks) {
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES; first += LANES)
        swim(around, first);
}

SIMD_INLINE Floats repaired(const Surroundings *around, uint32_t first, Floats resting) {
    if (!around->pays_for_longevity)
        return resting;
    return resting * (1.0f + REPAIR_COST * (gene(around->creatures, GENE_LONGEVITY, first) - 1.0f));
}

/* For each unit of mass, until the next decision. */
SIMD_INLINE Floats upkeep_with_parts(const Surroundings *around, uint32_t first, Floats speed,
                                     Ints hunting) {
    const Creatures *all = around->creatures;
    const Floats reach = gene(all, GENE_SENSE_DIST, first) * around->sight;
    const Floats per_mass = 1.0f / floats_max(floats_load(all->mass + first), floats_all(TINY));
    const Floats strain = 1.0f + ANTENNA_STRAIN * reach * around->antenna_cost +
                          floats_where(hunting, floats_all(HUNTING_STRAIN));
    const Floats resting = floats_load(all->resting + first) * strain * around->metabolism;
    const Floats swimming = SWIMMING_COST * speed * speed * gene(all, GENE_SIZE, first) * per_mass *
                            around->movement_cost;
    return (repaired(around, first, resting) + swimming) * (float)around->stride;
}

SIMD_INLINE Floats upkeep(const Surroundings *around, uint32_t first, Floats speed) {
    const Floats size = gene(around->creatures, GENE_SIZE, first);
    const Floats reach = gene(around->creatures, GENE_SENSE_DIST, first) * around->sight;
    Floats resting =
        (0.0011f + 0.00075f * size + reach * around->antenna_cost) * around->metabolism;
    return repaired(around, first, resting) +
           0.0045f * speed * speed * (0.4f + 0.16f * size) * around->movement_cost;
}

SIMD_INLINE Floats mouthful(const Surroundings *around, uint32_t first) {
    const Floats size = gene(around->creatures, GENE_SIZE, first);
    return around->mouthful *
           (around->wide_mouths ? size * size * (1.0f / 16) : 0.6f + 0.12f * size);
}

SIMD_INLINE Ints count_down(int32_t *ticks, int32_t by) {
    const Ints left = ints_load(ticks) - by;
    ints_store(ticks, left & (left > 0));
    return left <= 0;
}

void KERNEL(body_move)(const Surroundings *around, Part blocks) {
    Creatures *all = around->creatures;
    const bool parts = around->shape->plan.bodies;
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        const Floats gap = floats_load(all->gap + first);
        const Ints hunting = gate_open(around, first, ACT_HUNT) & (gap < INFINITY);
        const Floats speed = swim(around, first);
        const Floats spent =
            parts ? upkeep_with_parts(around, first, speed, hunting)
                  : upkeep(around, first, speed) +
                        floats_where(hunting, floats_all(HUNTING_COST * around->predation));
        const Floats energy = floats_max(floats_load(all->energy + first) - spent, floats_all(-1));
        floats_store(all->energy + first, energy);
        floats_store(all->mouthful + first, parts
                                                ? around->mouthful * floats_load(all->mouth + first)
                                                : mouthful(around, first));
        ints_store(all->age + first, ints_load(all->age + first) + around->stride);
        const Ints breeds = gate_open(around, first, ACT_BREED) &
                            count_down(all->rest + first, around->stride) &
                            (energy > around->breed_threshold);
        const Floats lunge =
            around->lunge * gene(all, GENE_JAWS, first) * gene(all, GENE_SIZE, first);
        const Ints bites = hunting & (gap < BITING_GAP + lunge) &
                           count_down(all->digesting + first, around->stride);
        ints_store(all->intents + first, (breeds & INTENT_BREED) | (bites & INTENT_BITE) |
                                             (gate_open(around, first, ACT_SCENT) & INTENT_SCENT));
    }
}
