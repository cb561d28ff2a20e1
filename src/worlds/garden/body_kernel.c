/* What each creature's outputs come to: motion, upkeep and intents. */
#include "body_lanes.h"

#define BITING_GAP 3.0f
#define HUNTING_COST 0.0009f
/* The share of resting upkeep that each further lifespan adds. */
#define REPAIR_COST 0.4f
/* With parts: what antennae and trying to hunt add to resting upkeep, and swimming's own. */
#define ANTENNA_STRAIN 200.0f
#define HUNTING_STRAIN 0.1f
#define SWIMMING_COST 0.000033f
#define LANTERN_STRAIN 0.01f
/* The share of its top speed that a creature has off any trail, where there are trails. */
#define OFF_TRAIL_SPEED 0.35f
/* In turns a tick. */
#define DEFLECTION 0.04f

SIMD_INLINE Floats output(const Surroundings *around, uint32_t first, Act act) {
    const int16_t *outputs =
        bank_at(around->creatures->signals, first, around->shape->output.first_unit);
    const Pairs pair = pairs_load(outputs + bank_offset(act - act % 2));
    return floats_from(act % 2 ? pairs_second(pair) : pairs_first(pair)) * (1 / SIGNAL_ONE);
}

SIMD_INLINE Ints gate_open(const Surroundings *around, uint32_t first, Act act) {
    return output(around, first, act) > around->shape->thresholds[act];
}

/* What passes from one stage of a vector's swimming to the next. */
typedef struct {
    Floats push, speed;
    Floats x, y; /* where it would get to */
} Stroke;

SIMD_INLINE void steer(const Surroundings *around, uint32_t first, Stroke *stroke) {
    const Creatures *all = around->creatures;
    const Floats turn = output(around, first, ACT_TURN) * floats_load(all->agility + first);
    const Floats move = output(around, first, ACT_MOVE);
    /* Fins do not swim backwards. */
    const Floats effort = around->shape->plan.bodies ? 0.5f + 0.5f * move : move;
    const Floats phase = floats_load(all->phase + first) + gene(all, GENE_FREQ, first) * (1 / TAU);
    stroke->push = effort * THRUST * floats_load(all->power + first);
    floats_store(all->heading + first, floats_wrap(floats_load(all->heading + first) + turn, 1));
    floats_store(all->phase + first, floats_wrap(phase, 1));
}

SIMD_INLINE void thrust(const Creatures *all, uint32_t first, const Stroke *stroke) {
    const Floats heading = floats_load(all->heading + first);
    const Floats vx = floats_load(all->vx + first) + floats_cos(heading) * stroke->push;
    const Floats vy = floats_load(all->vy + first) + floats_sin(heading) * stroke->push;
    floats_store(all->vx + first, vx * DRAG);
    floats_store(all->vy + first, vy * DRAG);
}

SIMD_INLINE Ints present_cell(const Creatures *all, Lattice water, uint32_t first) {
    return cell_at(water, floats_load(all->x + first), floats_load(all->y + first));
}

SIMD_INLINE Floats speed_limit(const Surroundings *around, Lattice water, uint32_t first) {
    const Floats top_speed = floats_load(around->creatures->top_speed + first);
    if (!around->shape->plan.trails || around->scent->cells == NULL)
        return top_speed;
    const Floats smell = smell_at(around, present_cell(around->creatures, water, first));
    const Floats slick = floats_min(2.0f * smell, floats_all(1));
    return top_speed * (OFF_TRAIL_SPEED + (1 - OFF_TRAIL_SPEED) * slick);
}

SIMD_INLINE void restrain(const Surroundings *around, Lattice water, uint32_t first,
                          Stroke *stroke) {
    const Creatures *all = around->creatures;
    const Floats vx = floats_load(all->vx + first);
    const Floats vy = floats_load(all->vy + first);
    const Floats free_speed = floats_max(floats_sqrt(vx * vx + vy * vy), floats_all(TINY));
    stroke->speed = floats_min(free_speed, speed_limit(around, water, first));
    const Floats share = stroke->speed / free_speed;
    floats_store(all->vx + first, settled(vx * share));
    floats_store(all->vy + first, settled(vy * share));
}

SIMD_INLINE void aim(const Creatures *all, Lattice water, uint32_t first, Stroke *stroke) {
    stroke->x =
        floats_wrap(floats_load(all->x + first) + floats_load(all->vx + first), water.world.x);
    stroke->y =
        floats_wrap(floats_load(all->y + first) + floats_load(all->vy + first), water.world.y);
    ints_store(all->cell + first, cell_at(water, stroke->x, stroke->y));
}

/* Whoever would swim into rock stays where it is, and is turned aside. One inside rock may leave.
 */
SIMD_INLINE void meet_rock(const Surroundings *around, Lattice water, uint32_t first,
                           Stroke *stroke) {
    const Creatures *all = around->creatures;
    const Ints to = ints_load(all->cell + first);
    const Ints ahead = habitats_at(around->terrain, to) == HABITAT_ROCK;
    if (!mask_any(ahead))
        return;
    const Ints from = present_cell(all, water, first);
    const Ints stopped = ahead & (habitats_at(around->terrain, from) != HABITAT_ROCK);
    const Floats aside = floats_choose(output(around, first, ACT_TURN) < 0.0f,
                                       floats_all(-DEFLECTION), floats_all(DEFLECTION));
    const Floats heading = floats_load(all->heading + first) + floats_where(stopped, aside);
    floats_store(all->heading + first, floats_wrap(heading, 1));
    floats_store(all->vx + first, floats_where(~stopped, floats_load(all->vx + first)));
    floats_store(all->vy + first, floats_where(~stopped, floats_load(all->vy + first)));
    ints_store(all->cell + first, ints_choose(stopped, from, to));
    stroke->x = floats_choose(stopped, floats_load(all->x + first), stroke->x);
    stroke->y = floats_choose(stopped, floats_load(all->y + first), stroke->y);
}

static void swim(const Surroundings *around, Batch batch, Stroke *strokes) {
    const Creatures *all = around->creatures;
    const Lattice water = lattice_of(around->nutrient, around->world);
    for (uint32_t at = 0; at < batch.vectors; at++)
        steer(around, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        thrust(all, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        restrain(around, water, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        aim(all, water, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++) {
        const uint32_t first = batch_row(batch, at);
        if (around->terrain->cells != NULL)
            meet_rock(around, water, first, &strokes[at]);
        floats_store(all->x + first, strokes[at].x);
        floats_store(all->y + first, strokes[at].y);
    }
}

void KERNEL(body_coast)(const Surroundings *around, Part blocks) {
    Stroke strokes[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);)
        swim(around, batch, strokes);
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

SIMD_INLINE void pay_and_intend(const Surroundings *around, uint32_t first, Floats speed) {
    const Creatures *all = around->creatures;
    const bool parts = around->shape->plan.bodies;
    const Floats gap = floats_load(all->gap + first);
    const Ints hunting = gate_open(around, first, ACT_HUNT) & (gap < INFINITY);
    Floats spent = parts ? upkeep_with_parts(around, first, speed, hunting)
                         : upkeep(around, first, speed) +
                               floats_where(hunting, floats_all(HUNTING_COST * around->predation));
    if (around->shape->plan.lanterns) {
        const Floats lit = floats_where(gate_open(around, first, ACT_LIGHT), floats_all(1));
        floats_store(all->lit + first, lit);
        spent *= 1.0f + LANTERN_STRAIN * lit;
    }
    const Floats energy = floats_max(floats_load(all->energy + first) - spent, floats_all(-1));
    floats_store(all->energy + first, energy);
    floats_store(all->mouthful + first, parts ? around->mouthful * floats_load(all->mouth + first)
                                              : mouthful(around, first));
    ints_store(all->age + first, ints_load(all->age + first) + around->stride);
    const Ints breeds = gate_open(around, first, ACT_BREED) &
                        count_down(all->rest + first, around->stride) &
                        (energy > around->breed_threshold);
    const Floats lunge = around->lunge * gene(all, GENE_JAWS, first) * gene(all, GENE_SIZE, first);
    const Ints bites =
        hunting & (gap < BITING_GAP + lunge) & count_down(all->digesting + first, around->stride);
    ints_store(all->intents + first, (breeds & INTENT_BREED) | (bites & INTENT_BITE) |
                                         (gate_open(around, first, ACT_SCENT) & INTENT_SCENT));
}

void KERNEL(body_move)(const Surroundings *around, Part blocks) {
    Stroke strokes[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);) {
        swim(around, batch, strokes);
        for (uint32_t at = 0; at < batch.vectors; at++)
            pay_and_intend(around, batch_row(batch, at), strokes[at].speed);
    }
}
