#pragma once

#include "creatures.h"

/* Which body genes a garden's genomes have, and in what ranges. The rest stay dormant. */
typedef struct {
    uint32_t count;
    BodyGene genes[BODY_GENE_COUNT];
    Trait traits[BODY_GENE_COUNT];
} BodyPlan;

BodyPlan body_plan_make(bool parts, bool learns);
Trait body_trait(BodyGene gene, bool parts);
/* From the traits at the start of a genome to a value for every gene. */
void body_plan_unpack(const BodyPlan *plan, const float *genome, float body[BODY_GENE_COUNT]);
