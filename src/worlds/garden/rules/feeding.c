#include "feeding.h"

#include "rule.h"
#include "worlds/garden/creature/eating.h"
#include "worlds/garden/creature/sifting.h"

/* What a body gains in a decision from a brimming pool, and the share of the stock that it uses. */
static const struct {
    float energy, use;
    WayOfLife way;
} pools[POOL_COUNT] = {
    [POOL_PLANKTON] = {0.85f, 0.004f, WAY_FILTER}, [POOL_LIGHT] = {2.6f, 0.18f, WAY_PLANT}};

/* Halving keeps the record to about the last meals that the diet is taken over. */
static void note_meal(const Creatures *all, uint32_t index, WayOfLife way, float energy) {
    all->eaten[way][index] += energy;
    while (all->eaten[way][index] > DIET_MEMORY) {
        for (WayOfLife each = 0; each < WAY_COUNT; each++) {
            float *eaten = &all->eaten[each][index];
            *eaten = *eaten > LEAST_DIET ? *eaten / 2 : 0;
        }
    }
}

void feeding_gain(Creatures *all, uint32_t index, WayOfLife way, float energy) {
    creature_eat(all, index, energy, way == WAY_HUNTER || way == WAY_CRUSHER ? 1.0f : 0);
    note_meal(all, index, way, energy);
}

/* A sieve needs water to pass through it, and a leaf needs to keep still. */
static float exposure(Pool pool, float speed) {
    return pool == POOL_PLANKTON ? min_f(0.15f + speed, 1.3f) : max_f(1 - 1.5f * speed, 0.1f);
}

/*
 * The gain goes with the square of the stock, and a small body uses as much as a large one. So the
 * first few thrive, and are hard to wipe out, while a crowd of any size of body soon goes hungry.
 */
static void draw_on(World *world, uint32_t index, Pool pool, const Field *field) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const Weather *weather =
        &garden->climate.in[terrain_at(&garden->terrain, (size_t)all->cell[index])];
    uint16_t *stock = &field->cells[garden_cell_of(world, field, creature_place(all, index))];
    const float level = (float)*stock / FIELD_ONE;
    const float catchment = all->catchment[pool][index];
    const float size = all->gene[GENE_SIZE][index];
    const float fit = 2 * size * weather->grain / (size * size + weather->grain * weather->grain);
    float gain = pools[pool].energy * level * level * catchment *
                 exposure(pool, all->speed[index]) * fit * fit;
    FOR_RULES(world, straining) {
        gain *= pool == POOL_PLANKTON ? (*rule)->straining(world, index) : 1;
    }
    *stock = (uint16_t)((float)*stock * (1 - pools[pool].use * min_f(2 * catchment, 1)));
    feeding_gain(all, index, pools[pool].way,
                 gain / ((1 + 0.5f * all->unfitness[index]) * all->mass[index]));
}

void feeding_graze_pools(World *world) {
    Garden *garden = garden_of(world);
    const Creatures *all = &garden->creatures;
    const float worth = world_param(world, P_FOOD_ENERGY) / FIELD_ONE;
    if (world->tick % POOL_REFILL_INTERVAL == 0)
        pools_refill(&garden->pools, &garden->terrain, &garden->climate, false);
    for (uint32_t index = 0; index < all->count; index++) {
        const float grazed = all->taken[FOOD_BLOOM][index] + all->taken[FOOD_WEED][index];
        note_meal(all, index, WAY_GRAZER, grazed * worth * all->benefit[index]);
    }
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        const Field field = pool_of(&garden->pools, pool);
        for (Sifted rows = sift_floats(all->catchment[pool], all->count); sift_next(&rows);)
            draw_on(world, rows.row, pool, &field);
    }
}
