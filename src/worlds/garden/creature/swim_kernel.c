/* How creatures move, in either garden. */
#include "lanes.h"

/* In turns a tick. */
#define DEFLECTION 0.04f

/* What passes from one stage of a vector's swimming to the next. */
typedef struct {
    Floats push;
    Floats x, y; /* where it would get to */
} Stroke;

SIMD_INLINE void steer(const Surroundings *around, uint32_t first, Stroke *stroke) {
    const Creatures *all = around->creatures;
    const Floats turn = output(around, first, ACT_TURN) * floats_load(all->agility + first);
    const Floats move = output(around, first, ACT_MOVE);
    const Floats effort = around->idle_effort + (1 - around->idle_effort) * move;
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

SIMD_INLINE void restrain(const Surroundings *around, uint32_t first) {
    const Creatures *all = around->creatures;
    const Floats vx = floats_load(all->vx + first);
    const Floats vy = floats_load(all->vy + first);
    const Floats free_speed = floats_max(floats_sqrt(vx * vx + vy * vy), floats_all(TINY));
    const Floats speed =
        floats_min(free_speed, with_factor(around, floats_load(all->top_speed + first),
                                           all->top_speed_factor + first));
    const Floats share = speed / free_speed;
    floats_store(all->speed + first, speed);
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
    const Lattice water = lattice_of(around->nutrient, around->span);
    for (uint32_t at = 0; at < batch.vectors; at++)
        steer(around, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        thrust(all, batch_row(batch, at), &strokes[at]);
    for (uint32_t at = 0; at < batch.vectors; at++)
        restrain(around, batch_row(batch, at));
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

void KERNEL(creatures_swim)(const Surroundings *around, Part blocks) {
    Stroke strokes[BATCH_VECTORS];
    for (Batch batch = batch_before(blocks); batch_next(&batch, blocks);)
        swim(around, batch, strokes);
}
