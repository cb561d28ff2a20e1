/* Founding, birth and death. */
#include "soup.h"

#define ENERGY_KEPT_AFTER_BREEDING 0.4f
#define BROOD_RADIUS 10.0f
/* In square units. Any denser and bodies would cover the world, and a tick would take seconds. */
#define LEAST_AREA_EACH 30

static uint32_t hatch(World *world, int32_t kind, Point place, float size, Rng *rng) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    const uint32_t index = organisms_add(all);
    all->id[index] = ++soup->last_id;
    all->kind[index] = kind;
    all->x[index] = place.x;
    all->y[index] = place.y;
    all->vx[index] = rng_between(rng, -1, 1);
    all->vy[index] = rng_between(rng, -1, 1);
    all->whim[index] = rng_unit(rng);
    all->size[index] = size;
    all->energy[index] = 2 * size;
    return index;
}

void soup_add_founder(World *world, int32_t kind, Point place, Rng *rng) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    if (all->count == SOUP_MAX_POPULATION)
        return;
    /* A kind that has died out comes back as a new species. */
    const Species *species = lineage_find(&world->lineage, soup->lineage[kind]);
    if (species == NULL || !species_alive(species))
        soup->lineage[kind] = lineage_found(world);
    const uint32_t index =
        hatch(world, kind, place,
              world_param(world, P_START_SIZE) + rng_between(rng, -0.75f, 0.75f), rng);
    all->age[index] = (int32_t)rng_below(rng, 5 * (uint32_t)SOUP_TICKS_PER_SECOND);
    for (SoupGene gene = 0; gene < SOUP_GENE_COUNT; gene++)
        all->gene[gene][index] = rng_between(rng, 0.4f, 0.6f);
}

static float inherited(const World *world, SoupGene gene, float value, Rng *rng) {
    const float most = world_param(world, P_MUTATION_STRENGTH);
    if (world->params.at[P_FIRST_GENE_SWITCH + gene] == 0 ||
        !rng_chance(rng, world_param(world, P_MUTATION_RATE)))
        return value;
    return clamp_f(value + rng_between(rng, -most, most), GENE_LOW, GENE_HIGH);
}

void soup_breed(World *world, uint32_t parent) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    const uint32_t brood = (uint32_t)world->params.at[P_OFFSPRING];
    const double room = (double)world->size.width * world->size.height / LEAST_AREA_EACH;
    if (all->count + brood > fmin(world->params.at[P_POPULATION_CAP], room))
        return;
    Rng rng = world_rng(world, PURPOSE_BIRTH, all->id[parent]);
    const Oasis nest = {{all->x[parent], all->y[parent]}, BROOD_RADIUS};
    all->energy[parent] *= ENERGY_KEPT_AFTER_BREEDING;
    all->children[parent] += brood;
    soup->births += brood;
    for (uint32_t count = 0; count < brood; count++) {
        const uint32_t child = hatch(world, all->kind[parent], soup_within(world, nest, &rng),
                                     world_param(world, P_START_SIZE), &rng);
        all->after_parent[child] = (uint32_t)(all->id[child] - all->id[parent]);
        all->generation[child] = all->generation[parent] + 1;
        for (SoupGene gene = 0; gene < SOUP_GENE_COUNT; gene++)
            all->gene[gene][child] = inherited(world, gene, all->gene[gene][parent], &rng);
    }
}

void soup_bury(World *world, uint32_t index) {
    Soup *soup = soup_of(world);
    soup->deaths++;
    organisms_remove(&soup->organisms, index);
}
