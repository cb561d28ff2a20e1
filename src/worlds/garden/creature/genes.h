#pragma once

#include "organs.h"
#include "worlds/garden/params.h"

#include "termarium/world/genetics/traits.h"

/* Where each gene of a body is kept. A garden has only those that its table has rows for. */
typedef enum {
    GENE_HUE,
    GENE_SIZE,
    GENE_SENSE_DIST,
    GENE_SENSE_SPREAD,
    GENE_MAX_SPEED,
    GENE_FREQ,
    GENE_ARMS,
    GENE_LONGEVITY,
    GENE_PALATE,
    GENE_LEARNING,
    GENE_SYMMETRY,
    GENE_SEGMENTS, /* how many */
    GENE_FIRST_POWER,
    GENE_FIRST_ORGAN = GENE_FIRST_POWER + ORGAN_END - 1,
    GENE_FIRST_RADIUS = GENE_FIRST_ORGAN + MOST_SEGMENTS,
    BODY_GENE_COUNT = GENE_FIRST_RADIUS + MOST_SEGMENTS,

/* What a body's organs of one kind come to, from 0 to 1. */
#define GENE_POWER(organ) (GENE_FIRST_POWER - 1 + (organ))
    GENE_JAWS = GENE_POWER(ORGAN_JAW),
    GENE_FINS = GENE_POWER(ORGAN_FIN),
    GENE_SHELL = GENE_POWER(ORGAN_PLATE),
    GENE_SPINES = GENE_POWER(ORGAN_SPINE)
} BodyGene;

/* From this much of a part, a creature is known by it. */
#define KNOWN_AS_JAWED 0.5f
#define KNOWN_AS_SHELLED 0.45f
#define KNOWN_AS_SPINY 0.4f

typedef enum {
    MUTATION_CREEP, /* by a normal step of `deviation` */
    MUTATION_LEAP,  /* the same, but now and then many times as far */
    MUTATION_COUNT, /* a whole number, which now and then goes one up or down */
    MUTATION_NONE,  /* the fauna's `vary` sees to it, or it follows from others */
    MUTATION_HUE    /* round the wheel, by colour_drift */
} Mutation;

typedef struct {
    BodyGene gene;
    Trait trait; /* its `usual` is also its value while no rule reads it */
    /* A founder's value is drawn from this range, and then held within the trait's own. */
    float founder_low, founder_high;
    Mutation mutation;
    float deviation;
    /* If any is named, it is read only while one of them is on. The first parameter never is. */
    GardenParam read_with[2];
    bool absent_unless_read;
} GeneRow;

#define GENE_TRAIT(name, label, low, high)                                                         \
    { name, label, low, high, .shape = TRAIT_PLAIN }
#define GENE_TRAIT_FROM(name, label, low, high, start)                                             \
    { name, label, low, high, .shape = TRAIT_CONTINUOUS, .usual = (start) }

/* The genes that one garden's genomes start with. */
typedef struct {
    uint32_t count;
    const GeneRow *rows[BODY_GENE_COUNT];
    Trait traits[BODY_GENE_COUNT];
} Genes;

Genes genes_choose(const GeneRow *rows, uint32_t count, const Values *params);
/* One that is not stays as it is, or its drift would pass for evolution. */
bool gene_is_read(const GeneRow *row, const Values *params);
/* From the traits at the start of a genome to a value for every gene: 0 for one that it lacks. */
void genes_unpack(const Genes *genes, const float *genome, float body[BODY_GENE_COUNT]);
