#include "steer_kernel.h"

#include "termarium/base/simd.h"

#define DRAG 0.95f
#define WANDER 0.15f

SIMD_INLINE Floats gene(const Organisms *all, SoupGene which, uint32_t first) {
    return floats_load(all->gene[which] + first);
}

SIMD_INLINE void move(const Swim *swim, uint32_t first) {
    Organisms *all = swim->all;
    const Floats x = floats_load(all->x + first);
    const Floats y = floats_load(all->y + first);
    const Floats whim = floats_wrap(
        floats_load(all->whim + first) + 0.01f * floats_sin(0.0031f * x + 0.0023f * y), 1);
    const Floats agility = swim->swim_speed * (0.6f + 0.8f * gene(all, GENE_SPEED, first)) /
                           (1.0f + 0.04f * floats_load(all->size + first));
    const Floats vx =
        (floats_load(all->vx + first) + floats_load(all->ax + first) + WANDER * floats_cos(whim)) *
        DRAG;
    const Floats vy =
        (floats_load(all->vy + first) + floats_load(all->ay + first) + WANDER * floats_sin(whim)) *
        DRAG;
    const Floats limit = 3.0f * agility;
    const Floats restraint = limit / floats_max(floats_sqrt(vx * vx + vy * vy), limit);
    floats_store(all->whim + first, whim);
    floats_store(all->vx + first, vx * restraint);
    floats_store(all->vy + first, vy * restraint);
    floats_store(all->x + first, floats_wrap(x + vx * restraint * agility, swim->world.x));
    floats_store(all->y + first, floats_wrap(y + vy * restraint * agility, swim->world.y));
}

SIMD_INLINE void live(const Swim *swim, uint32_t first) {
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
    floats_store(all->energy + first, energy);
    floats_store(all->size + first, floats_clamp(1.5f * floats_sqrt(energy), 1, swim->max_size));
    ints_store(all->age + first, (ints_load(all->age + first) + 1) & 0x3fffffff);
}

void KERNEL(soup_swim)(const Swim *swim, Part blocks) {
    for (uint32_t first = blocks.begin * MAX_LANES; first < blocks.end * MAX_LANES;
         first += LANES) {
        move(swim, first);
        live(swim, first);
    }
}
