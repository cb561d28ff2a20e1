#include "body_plan.h"

#define LARGEST_SIMPLE_SIZE 6.5f

Trait body_trait(BodyGene gene, bool parts) {
    Trait trait = body_traits[gene];
    if (gene == GENE_SIZE && !parts)
        trait.high = LARGEST_SIMPLE_SIZE;
    return trait;
}

BodyPlan body_plan_make(bool parts, bool learns) {
    BodyPlan plan = {0};
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++) {
        /* Fins take the place of a top speed. */
        const bool has = parts ? gene != GENE_MAX_SPEED : gene <= GENE_PALATE;
        if (gene == GENE_LEARNING ? learns : has) {
            plan.genes[plan.count] = gene;
            plan.traits[plan.count++] = body_trait(gene, parts);
        }
    }
    return plan;
}

void body_plan_unpack(const BodyPlan *plan, const float *genome, float body[BODY_GENE_COUNT]) {
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        body[gene] = body_traits[gene].usual;
    for (uint32_t trait = 0; trait < plan->count; trait++)
        body[plan->genes[trait]] = genome[trait];
}
