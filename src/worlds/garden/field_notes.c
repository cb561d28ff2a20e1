/* What the field guide needs to know of a garden. */
#include "field_notes.h"

#include "garden.h"

_Static_assert((int)HABITAT_COUNT <= (int)MAX_HABITATS, "a profile counts every habitat");

const char *const garden_habitat_phrases[MAX_HABITATS] = {
    [HABITAT_SPOTS] = "among the spots", [HABITAT_WORMS] = "among the worms",
    [HABITAT_CORAL] = "in the coral",    [HABITAT_OPEN] = "in open water",
    [HABITAT_ROCK] = "on the rocks",     [HABITAT_BARREN] = "in barren water"};

uint32_t garden_habitat_at(const World *world, Point place) {
    return terrain_at(&garden_seen(world)->terrain, garden_cell(world, place));
}

void garden_read_traits(const World *world, uint32_t index, float *traits) {
    const Garden *garden = garden_seen(world);
    for (uint32_t trait = 0; trait < garden->body_plan.count; trait++)
        traits[trait] = garden->creatures.gene[garden->body_plan.genes[trait]][index];
}

const char *garden_trait_phrase(const World *world, uint32_t trait) {
    static const char *const phrases[BODY_GENE_COUNT] = {
        [GENE_SENSE_DIST] = "antennae", [GENE_SENSE_SPREAD] = "antenna spread",
        [GENE_MAX_SPEED] = "top speed", [GENE_FREQ] = "body clock",
        [GENE_LONGEVITY] = "lifespan",  [GENE_LEARNING] = "rate of learning"};
    const Garden *garden = garden_seen(world);
    const BodyGene gene = garden->body_plan.genes[trait];
    return gene == GENE_ARMS && garden->shape.plan.bodies ? "fin rays" : phrases[gene];
}
