/* Where genomes come from: chance, one parent or two. */
#include "garden.h"

#define ARM_CHANGE_CHANCE 0.12f

static const struct {
    float founder_low, founder_high, deviation;
} heredity[BODY_GENE_COUNT] = {
    [GENE_HUE] = {0, 360, 0},
    [GENE_SIZE] = {2.6f, 5.2f, 0.25f},
    [GENE_SENSE_DIST] = {26, 64, 3},
    [GENE_SENSE_SPREAD] = {0.25f, 0.95f, 0.06f},
    [GENE_MAX_SPEED] = {1, 2.2f, 0.1f},
    [GENE_FREQ] = {0.04f, 0.22f, 0.012f},
    [GENE_ARMS] = {3, 7, 0},
    [GENE_JAWS] = {0, 0.2f, 0.06f},
    [GENE_LONGEVITY] = {0.5f, 1.5f, 0.08f},
    [GENE_PALATE] = {0, 1, 0.05f},
};

/* A gene that no rule reads stays as it is, or its drift would pass for evolution. */
static bool is_expressed(const World *world, BodyGene gene) {
    switch (gene) {
    case GENE_JAWS:
        return garden_switch(world, P_SPECIALISM) || garden_switch(world, P_LUNGE);
    case GENE_LONGEVITY:
        return garden_switch(world, P_EVOLVING_LIFESPAN);
    case GENE_PALATE:
        return garden_switch(world, P_SECOND_NUTRIENT);
    default:
        return true;
    }
}

void garden_invent_genome(World *world, uint32_t index, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++) {
        all->gene[gene][index] =
            is_expressed(world, gene)
                ? rng_between(rng, heredity[gene].founder_low, heredity[gene].founder_high)
                : body_traits[gene].usual;
    }
    all->gene[GENE_ARMS][index] = (float)floor_i32(all->gene[GENE_ARMS][index]);
    brain_randomise(&garden->shape, all->weights, index, rng);
}

void garden_write_genome(World *world, uint32_t index, const float *genes) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        all->gene[gene][index] = *genes++;
    all->gene[GENE_ARMS][index] = (float)floor_i32(all->gene[GENE_ARMS][index]);
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++)
        *bank_at(all->weights, index, garden->shape.synapses[gene].weight) = brain_weight(*genes++);
}

static float mutated(const World *world, BodyGene gene, float value, Rng *rng) {
    if (!is_expressed(world, gene))
        return value;
    if (gene == GENE_HUE)
        return wrap_f(value + rng_normal(rng) * world_param(world, P_COLOUR_DRIFT), 360);
    if (gene != GENE_ARMS)
        value += rng_normal(rng) * heredity[gene].deviation;
    else if (rng_chance(rng, ARM_CHANGE_CHANCE))
        value += rng_chance(rng, 0.5f) ? 1.0f : -1.0f;
    return clamp_f(value, body_traits[gene].low, body_traits[gene].high);
}

void garden_inherit(World *world, uint32_t child, uint32_t parent, uint32_t mate, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    const bool crossed = mate != parent;
    all->parent[0][child] = all->id[parent];
    all->parent[1][child] = crossed ? all->id[mate] : NOBODY;
    all->species[child] = all->species[parent];
    all->generation[child] = all->generation[parent] + 1;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++) {
        const uint32_t donor = crossed && rng_chance(rng, 0.5f) ? mate : parent;
        all->gene[gene][child] = mutated(world, gene, all->gene[gene][donor], rng);
    }
    bank_copy_row(all->weights, child, all->weights, parent);
    if (crossed)
        brain_cross(&garden->shape, all->weights, child, mate, rng);
    brain_mutate(&garden->shape, all->weights, child, world_param(world, P_MUTATION_RATE),
                 world_param(world, P_MUTATION_STRENGTH), rng);
}
