#include "steer_kernel.h"

#include "termarium/base/simd.h"

#define DRAG 0.95f
#define WANDER 0.15f

SIMD_INLINE Floats gene(const Organisms *all, SoupGene which, uint32_t first) {
    return floats_load(all->gene[which] + first);
}

SIMD_INLINE void wander(Organisms *all, uint32_t first) {
    const Floats current =
        0.0031f * floats_load(all->x + first) + 0.0023f * floats_load(all->y + first);
    floats_store(all->whim + first,
                 floats_wrap(floats_load(all->whim + first) + 0.01f * floats_sin(current), 1));
}

SIMD_INLINE void accelerate(Organisms *all, uint32_t first) {
    const Floats whim = floats_load(all->whim + first);
    const Floats vx =
        (floats_load(all->vx + first) + floats_load(all->ax + first) + WANDER * floats_cos(whim)) *
        DRAG;
    const Floats vy =
        (floats_load(all->vy + first) + floats_load(all->ay + first) + WANDER * floats_sin(whim)) *
        DRAG;
    floats_store(all->vx + first, vx);
    floats_store(all->vy + first, vy);
}

SIMD_INLINE void move(const Swim *swim, uint32_t first) {
    Organisms *all = swim->all;
    const Floats x = floats_load(all->x + first);
    const Floats y = floats_load(all->y + first);
    const Floats vx = floats_load(all->vx + first);
    const Floats vy = floats_load(all->vy + first);
    const Floats agility = swim->swim_speed * (0.6f + 0.8f * gene(all, GENE_SPEED, first)) /
                           (1.0f + 0.04f * floats_load(all->size + first));
    const Floats limit = 3.0f * agility;
    const Floats restraint = limit / floats_max(floats_sqrt(vx * vx + vy * vy), limit);
    floats_store(all->vx + first, vx * restraint);
    floats_store(all->vy + first, vy * restraint);
    floats_store(all->x + first, floats_wrap(x + vx * restraint * agility, swim->world.x));
    floats_store(all->y + first, floats_wrap(y + vy * restraint * agility, swim->world.y));
}

/* Returns who is to die or breed. */
SIMD_INLINE Ints live(const Swim *swim, uint32_t first) {
    Organisms *all = swim->all;
    const Floats speed = gene(all, GENE_SPEED, first);
    const Floats aggression = gene(all, GENE_AGGRESSION, first);
    const Floats perception = gene(all, GENE_PERCEPTION, first);
    const Floats burden = 1.0f + swim->gene_cost * (speed * speed + aggression * aggression +
                                                    perception * perception);
    const Floats upkeep =
        swim->metabolism * (1.2f - 0.5f * gene(all, GENE_EFFICIENCY, first)) * burden +
        swim->crowding * floats_load(all->kin + first);
    const Floats energy = floats_max(floats_load(all->energy + first) - upkeep, floats_all(0));
    const Floats size = floats_clamp(1.5f * floats_sqrt(energy), 1, swim->max_size);
    const Ints age = (Ints)((Words)ints_load(all->age + first) + 1) & 0x3fffffff;
    floats_store(all->energy + first, energy);
    floats_store(all->size + first, size);
    ints_store(all->age + first, age);
    return (energy <= 0.0f) | (age > swim->lifespan) | (size >= swim->breed_size);
}

/* A processor overlaps several short loops far better than one long one. */
SIMD_INLINE void swim_blocks(const Swim *swim, uint32_t begin, uint32_t end) {
    for (uint32_t first = begin * MAX_LANES; first < end * MAX_LANES; first += LANES)
        wander(swim->all, first);
    for (uint32_t first = begin * MAX_LANES; first < end * MAX_LANES; first += LANES)
        accelerate(swim->all, first);
    for (uint32_t first = begin * MAX_LANES; first < end * MAX_LANES; first += LANES)
        move(swim, first);
    for (uint32_t block = begin; block < end; block++) {
        uint32_t due = 0;
        for (uint32_t lane = 0; lane < MAX_LANES; lane += LANES)
            due |= mask_bits(live(swim, block * MAX_LANES + lane)) << lane;
        swim->all->due[block] = (uint16_t)due;
    }
}

void KERNEL(soup_swim)(const Swim *shared, Part blocks) {
    enum { BLOCKS_IN_CACHE = 32 };
    /* Copies, which no store can be taken to change. */
    Organisms all = *shared->all;
    Swim swim = *shared;
    swim.all = &all;
    for (uint32_t block = blocks.begin; block < blocks.end; block += BLOCKS_IN_CACHE)
        swim_blocks(&swim, block, min_u32(block + BLOCKS_IN_CACHE, blocks.end));
}
