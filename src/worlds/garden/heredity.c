/* Where genomes come from: chance, one parent or two. */
#include "garden.h"

#define ARM_CHANGE_CHANCE 0.12f
/* With parts, a gene mostly creeps, and now and then leaps this many times as far. */
#define LEAP_CHANCE 0.03f
#define LEAP 8.0f
/* Half-grown jaws serve neither way of life, so without this hunters could never arise again. */
#define REDRAW_CHANCE 0.004f

/* A founder's value is drawn from a range, and then held within the gene's own. */
typedef struct {
    float founder_low, founder_high, deviation;
} Heredity;

static const Heredity simple_heredity[BODY_GENE_COUNT] = {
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
    [GENE_LEARNING] = {0, 0, 0.004f},
};

/* About half of the founders lack each part. The deviation of size is a share of it. */
static const Heredity parts_heredity[BODY_GENE_COUNT] = {
    [GENE_HUE] = {0, 360, 0},
    [GENE_SIZE] = {LEAST_SIZE, 15, 0.0125f},
    [GENE_SENSE_DIST] = {26, 64, 0.24f},
    [GENE_SENSE_SPREAD] = {0.25f, 0.95f, 0.012f},
    [GENE_FREQ] = {0.04f, 0.22f, 0.0024f},
    [GENE_ARMS] = {3, 7, 0},
    [GENE_JAWS] = {-1.5f, 1.3f, 0.01f},
    [GENE_LONGEVITY] = {0.5f, 1.5f, 0.02f},
    [GENE_PALATE] = {0, 1, 0.015f},
    [GENE_FINS] = {0, 0.25f, 0.005f},
    [GENE_SHELL] = {-1, 1.2f, 0.01f},
    [GENE_SPINES] = {-1, 1, 0.01f},
    [GENE_LEARNING] = {0, 0, 0.004f},
};

static bool has_parts(const World *world) {
    return garden_seen(world)->shape.plan.bodies;
}

/* A gene that no rule reads stays as it is, or its drift would pass for evolution. */
static bool is_expressed(const World *world, BodyGene gene) {
    switch (gene) {
    case GENE_MAX_SPEED:
        return !has_parts(world);
    case GENE_JAWS:
        return has_parts(world) || garden_switch(world, P_SPECIALISM) ||
               garden_switch(world, P_LUNGE);
    case GENE_FINS:
    case GENE_SHELL:
    case GENE_SPINES:
        return has_parts(world);
    case GENE_LEARNING:
        return garden_switch(world, P_POISON);
    case GENE_LONGEVITY:
        return garden_switch(world, P_EVOLVING_LIFESPAN);
    case GENE_PALATE:
        return garden_switch(world, P_SECOND_NUTRIENT);
    default:
        return true;
    }
}

bool garden_trait_is_dormant(const World *world, uint32_t trait) {
    return !is_expressed(world, garden_seen(world)->body_plan.genes[trait]);
}

static float within_range(const World *world, BodyGene gene, float value) {
    const Trait trait = body_trait(gene, has_parts(world));
    return clamp_f(value, trait.low, trait.high);
}

static float invented(const World *world, BodyGene gene, Rng *rng) {
    if (!is_expressed(world, gene))
        return body_traits[gene].usual;
    const Heredity heredity = (has_parts(world) ? parts_heredity : simple_heredity)[gene];
    float share = rng_unit(rng);
    if (has_parts(world) && gene == GENE_SIZE) {
        /* As in any sea, most are small: the draw is raised to the ninth power. */
        share *= share * share;
        share *= share * share;
    }
    return within_range(world, gene, lerp(heredity.founder_low, heredity.founder_high, share));
}

void garden_invent_genome(World *world, uint32_t index, Rng *rng) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        all->gene[gene][index] = invented(world, gene, rng);
    all->gene[GENE_ARMS][index] = (float)floor_i32(all->gene[GENE_ARMS][index]);
    (garden->shape.plan.grows ? wiring_found : brain_randomise)(&garden->shape, all->weights, index,
                                                                rng);
    garden_build_body(world, index);
}

void garden_write_genome(World *world, uint32_t index, const float *genes) {
    Garden *garden = garden_of(world);
    Creatures *all = &garden->creatures;
    float body[BODY_GENE_COUNT];
    body_plan_unpack(&garden->body_plan, genes, body);
    genes += garden->body_plan.count;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        all->gene[gene][index] = body[gene];
    all->gene[GENE_ARMS][index] = (float)floor_i32(all->gene[GENE_ARMS][index]);
    for (uint32_t gene = 0; gene < garden->shape.synapse_count; gene++)
        *bank_at(all->weights, index, garden->shape.synapses[gene].weight) = brain_weight(*genes++);
    garden_build_body(world, index);
}

static float deviation_of(const World *world, BodyGene gene, float value, Rng *rng) {
    if (!has_parts(world))
        return simple_heredity[gene].deviation;
    return parts_heredity[gene].deviation * (gene == GENE_SIZE ? value : 1) *
           (rng_chance(rng, LEAP_CHANCE) ? LEAP : 1);
}

static float mutated(const World *world, BodyGene gene, float value, Rng *rng) {
    if (!is_expressed(world, gene))
        return value;
    if (gene == GENE_HUE)
        return wrap_f(value + rng_normal(rng) * world_param(world, P_COLOUR_DRIFT), 360);
    if (gene == GENE_JAWS && has_parts(world) && rng_chance(rng, REDRAW_CHANCE))
        return invented(world, gene, rng);
    if (gene != GENE_ARMS) {
        const float deviation = deviation_of(world, gene, value, rng);
        value += rng_normal(rng) * deviation;
    } else if (rng_chance(rng, ARM_CHANGE_CHANCE)) {
        value += rng_chance(rng, 0.5f) ? 1.0f : -1.0f;
    }
    return within_range(world, gene, value);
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
        /* A gene that this garden's genomes lack draws no lot, so adding one changes no run. */
        const bool mixes = crossed && (gene <= GENE_PALATE || has_parts(world));
        const uint32_t donor = mixes && rng_chance(rng, 0.5f) ? mate : parent;
        all->gene[gene][child] = mutated(world, gene, all->gene[gene][donor], rng);
    }
    bank_copy_row(all->weights, child, all->weights, parent);
    if (crossed)
        brain_cross(&garden->shape, all->weights, child, mate, rng);
    const float rate = world_param(world, P_MUTATION_RATE);
    const float strength = world_param(world, P_MUTATION_STRENGTH);
    if (garden->shape.plan.grows)
        wiring_mutate(&garden->shape, all->weights, child, rate, strength,
                      world_param(world, P_NEW_LINKS), rng);
    else
        brain_mutate(&garden->shape, all->weights, child, rate, strength, rng);
    garden_build_body(world, child);
}
