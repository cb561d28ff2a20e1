/* What a body spends, and what it can get from the water. */
#include "kernels.h"

#include "worlds/garden/creature/upkeep.h"

/* What antennae and trying to hunt add to resting upkeep, and swimming's own. */
#define ANTENNA_STRAIN 200.0f
#define HUNTING_STRAIN 0.1f
#define SWIMMING_COST 0.000033f
/* Some costs do not shrink with a body. Upkeep is scaled by the first, plus the second over its
 * radius squared. */
#define SCALING_COSTS 0.745f
#define FIXED_COSTS 10.4f
/* A giant needs less of a lunge, for its size. */
#define LUNGE_SHARE 0.15f
/* The radius over the least that a toughness of 1 asks for. */
#define TOUGH_SIZE 4.5f
/* A surge also drags at each arm, as much as lacking this much fin. */
#define ARM_BUFFETING 0.08f
/* What grazing is worth with room to spare, and what a peer right beside it takes off that. */
#define UNJOSTLED_GAIN 1.2f
#define JOSTLING_LOSS 0.9f

static const Organ remedies[HAZARD_COUNT] = {ORGAN_PLATE, ORGAN_FIN, ORGAN_EYE, ORGAN_SPINE,
                                             ORGAN_STING};

/* For each unit of mass, until the next decision. */
SIMD_INLINE Floats upkeep(const Surroundings *around, const Rates *rates, uint32_t first,
                          Ints hunting) {
    const Creatures *all = around->creatures;
    const Floats speed = floats_load(all->speed + first);
    const Floats reach = gene(all, GENE_SENSE_DIST, first) * around->sight;
    const Floats per_mass = 1.0f / floats_max(floats_load(all->mass + first), floats_all(TINY));
    const Floats strain = 1.0f + ANTENNA_STRAIN * reach * rates->antenna_cost +
                          floats_where(hunting, floats_all(HUNTING_STRAIN));
    const Floats size = floats_max(gene(all, GENE_SIZE, first), floats_all(TINY));
    const Floats overhead = 1.0f + (SCALING_COSTS - 1 + FIXED_COSTS / (size * size)) *
                                       garden_of(around->world)->climate.rigour;
    const Floats resting =
        floats_load(all->resting + first) * strain * overhead * rates->metabolism;
    const Floats swimming = SWIMMING_COST * speed * speed * size * per_mass * rates->movement_cost;
    return (with_factor(around, resting, all->resting_factor + first) + swimming) *
           (float)BODY_STRIDE;
}

void KERNEL(body_spend)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    const Rates rates = rates_of(around->world);
    FOR_VECTORS(first, blocks) {
        const Ints hunting = is_hunting(around, first);
        const Ints strikes =
            hunting &
            (floats_load(all->gap + first) <
             BITING_GAP + rates.lunge * LUNGE_SHARE * floats_load(all->lunge + first)) &
            count_down(all->digesting + first, BODY_STRIDE);
        floats_store(all->mouthful + first, rates.mouthful * floats_load(all->mouth + first));
        pay_and_intend(around, &rates, first, BODY_STRIDE, upkeep(around, &rates, first, hunting),
                       strikes);
    }
}

/* One figure of the weather, for each lane's habitat. */
SIMD_INLINE Floats local(const Climate *climate, Ints habitats, size_t offset) {
    Floats value = {0};
#pragma GCC unroll 8
    for (int32_t habitat = 0; habitat < HABITAT_COUNT; habitat++) {
        const float *figure = (const float *)&climate->in[habitat] + offset / sizeof(float);
        value = floats_choose(habitats == habitat, floats_all(*figure), value);
    }
    return value;
}

#define LOCAL(figure) local(climate, habitats, offsetof(Weather, figure))

/* A body that does not suit its habitat grazes less deeply, and gains less from any pasture. */
void KERNEL(body_pasture)(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    const Climate *climate = &garden_of(around->world)->climate;
    const float reserve = field_level(world_param(around->world, P_ROOT_RESERVE));
    FOR_VECTORS(first, blocks) {
        const Ints habitats = habitats_at(around->terrain, ints_load(all->cell + first));
        Floats unfit =
            ARM_BUFFETING * LOCAL(hazards[HAZARD_SURGE]) * (gene(all, GENE_SYMMETRY, first) - 1.0f);
#pragma GCC unroll 8
        for (Hazard hazard = 0; hazard < HAZARD_COUNT; hazard++) {
            const Floats level =
                local(climate, habitats, offsetof(Weather, hazards) + hazard * sizeof(float));
            unfit +=
                floats_max(level - gene(all, GENE_POWER(remedies[hazard]), first), floats_all(0));
        }
        const Floats bulk = (gene(all, GENE_SIZE, first) - LEAST_SIZE) * (1 / TOUGH_SIZE);
        const Floats soft = floats_max(
            LOCAL(hazards[HAZARD_NETTLES]) - gene(all, GENE_SHELL, first), floats_all(0));
        const Floats small = floats_max(LOCAL(toughness) - bulk, floats_all(0));
        const Floats mass = floats_max(floats_load(all->mass + first), floats_all(TINY));
        floats_store(all->unfitness + first, unfit);
        ints_store(all->roots + first,
                   ints_from(reserve * LOCAL(roots) * (1.0f + 0.15f * (soft + small))));
        floats_store(all->benefit + first,
                     LOCAL(plenty) * floats_load(all->digestion + first) *
                         (UNJOSTLED_GAIN - JOSTLING_LOSS * floats_load(all->jostle + first)) /
                         ((1.0f + 0.5f * (unfit + small)) * mass));
    }
}
