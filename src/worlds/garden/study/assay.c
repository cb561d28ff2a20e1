/* How well a garden's genomes graze, against random ones, themselves blinded, and no brain. */
#include "assay.h"

#include "habits.h"
#include "knockout.h"
#include "trial.h"
#include "worlds/garden/rules/life.h"

/* Each round scatters a fresh sample, which steadies the ratios. */
enum { GRAZERS = 150, TRIAL_TICKS = 600, ROUNDS = 4 };

typedef enum {
    COHORT_EVOLVED,
    COHORT_RANDOM,
    COHORT_BLIND,
    COHORT_GRAZERS,
    COHORT_STRAIGHT, /* the same grazers' bodies */
    COHORT_COUNT
} Cohort;

/* Among the grazers, as long as there are some to be found. */
static uint32_t draw_donor(const Creatures *from, bool grazer, Rng *rng) {
    enum { TRIES = 500 };
    uint32_t donor = rng_below(rng, from->count);
    for (uint32_t tries = 0; grazer && tries < TRIES && creature_way(from, donor) != WAY_GRAZER;
         tries++)
        donor = rng_below(rng, from->count);
    return donor;
}

/* All that is left of its brain is full speed ahead. */
static void make_straight(Garden *garden, uint32_t index) {
    const BrainShape *shape = &garden->shape;
    bank_clear_row(garden->creatures.weights, index);
    *bank_at(garden->creatures.weights, index,
             brain_weight_slot(shape, shape->bias_slot, shape->output.first_unit + ACT_MOVE)) =
        brain_weight(WEIGHT_LIMIT);
}

static void take_genomes(Trial *trial, const Creatures *from, Cohort cohort, Rng *rng) {
    Creatures *to = &trial->garden.creatures;
    for (uint32_t index = 0; index < to->count; index++) {
        const uint32_t donor = draw_donor(from, cohort >= COHORT_GRAZERS, rng);
        for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
            to->gene[gene][index] = from->gene[gene][donor];
        bank_copy_row(to->weights, index, from->weights, donor);
        if (cohort == COHORT_STRAIGHT)
            make_straight(&trial->garden, index);
        garden_build_body(&trial->world, index);
    }
}

static void note_meal(const World *copy, uint32_t index, void *grazed) {
    const Creatures *all = &garden_of(copy)->creatures;
    *(double *)grazed += all->taken[FOOD_BLOOM][index] + all->taken[FOOD_WEED][index];
}

/* The cohorts of a round start in the same places, in the same water. */
static double graze_trial(const World *world, Cohort cohort, Rng rng) {
    Trial *trial = trial_open(world, &rng);
    trial->world.params.at[P_POPULATION_CAP] = GRAZERS;
    garden_add_founders(&trial->world, GRAZERS, &rng);
    if (cohort != COHORT_RANDOM)
        take_genomes(trial, &garden_of(world)->creatures, cohort, &rng);
    const Point span = world_span(world);
    const Point shift = cohort == COHORT_BLIND ? (Point){span.x / 2, span.y / 2} : (Point){0, 0};
    double grazed = 0;
    trial_run(
        trial,
        &(Experiment){
            .ticks = TRIAL_TICKS, .stakes = STAKES_NONE, .antenna_shift = shift, .note = note_meal},
        &grazed);
    trial_close(trial);
    return grazed / FIELD_ONE;
}

static double ratio(double above, double below) {
    return below > 0 ? above / below : NAN;
}

Grazing garden_grazing(const World *world) {
    double grazed[COHORT_COUNT] = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        const Rng rng = world_rng(world, PURPOSE_ASSAY, round);
        for (Cohort cohort = 0; cohort < COHORT_COUNT; cohort++)
            grazed[cohort] += graze_trial(world, cohort, rng) / ROUNDS;
    }
    return (Grazing){grazed[COHORT_EVOLVED], grazed[COHORT_RANDOM], grazed[COHORT_BLIND],
                     ratio(grazed[COHORT_GRAZERS], grazed[COHORT_STRAIGHT])};
}

Assay garden_assay(const World *world) {
    if (garden_of(world)->creatures.count == 0)
        return (Assay){0};
    const Grazing found = garden_grazing(world);
    Assay assay = {
        .count = 7,
        .figures = {
            {"over_random", "times what random genomes graze", ratio(found.evolved, found.random)},
            {"over_blind", "times what they graze when blinded", ratio(found.evolved, found.blind)},
            {"over_straight", "times what its grazers would by swimming straight",
             found.over_straight},
            {"links_that_matter", "links in a brain whose loss clearly costs energy",
             garden_links_that_matter(world)},
            {"grazed", "nutrient taken by 150 of its genomes in 600 ticks", found.evolved},
            {"grazed_random", "the same for random genomes", found.random},
            {"grazed_blind", "the same with antennae that read a far-off place", found.blind}}};
    garden_assay_habits(world, &assay.habits);
    return assay;
}
