/* Old age kills by chance, and a costly gene puts it off. */
#include "worlds/garden/rules/life.h"

/* The share of resting upkeep that each further lifespan adds. */
#define REPAIR_COST 0.4f

static const Param params[] = {
    {"evolving_lifespan", "Extensions", PARAM_ON_OFF(false),
     .help = "Old age kills by chance; a costly gene puts it off"},
};

static void repair(const Surroundings *around, Part blocks) {
    const Creatures *all = around->creatures;
    for (uint32_t index = blocks.begin * MAX_LANES; index < blocks.end * MAX_LANES; index++)
        all->resting_factor[index] *= 1 + REPAIR_COST * (all->gene[GENE_LONGEVITY][index] - 1);
}

static float longevity(const World *world, uint32_t index) {
    return garden_of(world)->creatures.gene[GENE_LONGEVITY][index];
}

/* The risk grows with age squared, so that 1 in e outlives its span. */
static bool fails_by_chance(const World *world, uint32_t index) {
    const Creatures *all = &garden_of(world)->creatures;
    const float span = garden_lifespan(world, index);
    const float worn = (float)all->age[index] / span;
    Rng rng = world_rng(world, PURPOSE_AGEING, all->id[index]);
    return rng_chance(&rng, 3 * worn * worn / span * (float)garden_stride(world));
}

const Rule lifespan_rule = {RULE_ROWS(params), .strain = repair, .lifespan = longevity,
                            .wears_out = fails_by_chance};
