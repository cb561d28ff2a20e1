/* How well a garden's genomes graze, against random genomes and against themselves blinded. */
#include "garden.h"

#include <string.h>

#define STEADY_ENERGY 1.3f

/* Each round scatters a fresh sample, which steadies the ratios. */
enum { GRAZERS = 150, TRIAL_TICKS = 600, ROUNDS = 4 };

typedef enum { COHORT_EVOLVED, COHORT_RANDOM, COHORT_BLIND, COHORT_COUNT } Cohort;

static Field field_copy(const Field *field) {
    if (field->cells == NULL)
        return (Field){0};
    const Field copy = field_create(field->width, field->height, 0);
    memcpy(copy.cells, field->cells, field_area(field) * sizeof *field->cells);
    return copy;
}

static Water water_copy(const Water *water) {
    return (Water){.substrate = field_copy(&water->substrate),
                   .nutrient = field_copy(&water->nutrient)};
}

static void take_genomes(Creatures *to, const Creatures *from, Rng *rng) {
    for (uint32_t index = 0; index < to->count; index++) {
        const uint32_t donor = rng_below(rng, from->count);
        for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
            to->gene[gene][index] = from->gene[gene][donor];
        bank_copy_row(to->weights, index, from->weights, donor);
    }
}

/* The cohorts of a round start in the same places, in the same water. */
static double graze_trial(const World *world, Cohort cohort, Rng rng) {
    const Garden *source = garden_seen(world);
    Garden garden = {.water = water_copy(&source->water),
                     .weed = water_copy(&source->weed),
                     .carrion = field_copy(&source->carrion),
                     .scent = field_copy(&source->scent),
                     .shape = source->shape};
    World trial = {.kind = world->kind,
                   .engine = world->engine,
                   .seed = rng_next(&rng),
                   .size = world->size,
                   .params = world->params,
                   .state = &garden};
    trial.params.at[P_POPULATION_CAP] = GRAZERS;
    creatures_init(&garden.creatures, &garden.shape);
    garden_add_founders(&trial, GRAZERS, &rng);
    if (cohort != COHORT_RANDOM)
        take_genomes(&garden.creatures, &source->creatures, &rng);

    const Point span = world_span(world);
    const Point shift = cohort == COHORT_BLIND ? (Point){span.x / 2, span.y / 2} : (Point){0, 0};
    uint64_t grazed = 0;
    for (; trial.tick < TRIAL_TICKS; trial.tick++) {
        for (uint32_t index = 0; index < GRAZERS; index++)
            garden.creatures.energy[index] = STEADY_ENERGY;
        grazed += garden_forage(&trial, shift);
    }
    world->kind->destroy(&trial);
    lineage_free(&trial.lineage);
    return (double)grazed / FIELD_ONE;
}

static double ratio(double above, double below) {
    return below > 0 ? above / below : NAN;
}

Assay garden_assay(const World *world) {
    if (garden_seen(world)->creatures.count == 0)
        return (Assay){0};
    double grazed[COHORT_COUNT] = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const Rng rng = world_rng(world, PURPOSE_ASSAY, round);
        for (Cohort cohort = 0; cohort < COHORT_COUNT; cohort++)
            grazed[cohort] += graze_trial(world, cohort, rng) / ROUNDS;
    }
    const double evolved = grazed[COHORT_EVOLVED];
    return (Assay){
        5,
        {{"over_random", "times what random genomes graze", ratio(evolved, grazed[COHORT_RANDOM])},
         {"over_blind", "times what they graze when blinded", ratio(evolved, grazed[COHORT_BLIND])},
         {"grazed", "nutrient taken by 150 of its genomes in 600 ticks", evolved},
         {"grazed_random", "the same for random genomes", grazed[COHORT_RANDOM]},
         {"grazed_blind", "the same with antennae that read a far-off place",
          grazed[COHORT_BLIND]}}};
}
