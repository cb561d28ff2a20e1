/* Change after a cataclysm. The control is the same world, left alone from that tick. */
#include "support/survey.h"

enum { SHIFT, NEW_SPECIES, POPULATION };
enum { BEFORE = 10000, AFTER = 3000 };

/* The shift is the distance that the mean body moves, with each gene's range as 1. */
static void follow(World *world, double *figures) {
    double start[BODY_GENE_COUNT];
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++)
        start[gene] = gene_mean(world, gene);
    const uint64_t species = world->lineage.last_id;
    step_world(world, AFTER);
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++) {
        const Trait *trait = &body_traits[gene];
        if (!trait->is_marker)
            figures[SHIFT] = hypot(figures[SHIFT], (gene_mean(world, gene) - start[gene]) /
                                                       (trait->high - trait->low));
    }
    figures[NEW_SPECIES] = (double)(world->lineage.last_id - species);
    figures[POPULATION] = world->kind->population(world);
}

static void observe(World *world, double *figures) {
    step_world(world, BEFORE);
    apply_command(world, "cataclysm");
    follow(world, figures);
}

static void observe_control(World *world, double *figures) {
    step_world(world, BEFORE);
    follow(world, figures);
}

TEST(survivors_of_a_cataclysm_refill_the_world) {
    const Survey runs = survey("", SEEDS, observe);
    const Survey control = survey("", SEEDS, observe_control);
    finding_report("radiation, shift of the mean body", 0.2, runs.figure[SHIFT],
                   control.figure[SHIFT]);
    finding_report("radiation, new species", 5, runs.figure[NEW_SPECIES],
                   control.figure[NEW_SPECIES]);
    sample_report("population 3,000 ticks after", runs.figure[POPULATION]);
    assert_true(sample_count_within(runs.figure[POPULATION], 200, INFINITY) >= SEEDS * 9 / 10);
}
