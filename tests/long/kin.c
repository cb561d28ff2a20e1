/* What brains make of kinship. In the control, hue is drawn afresh at birth and tells nothing. */
#include "support/survey.h"

#include <stdlib.h>

#define STRANGER 0.5f

enum { SCHOOLING, DISPERSAL, SPARING, FIGURES };
enum { SETTLING = 10000, TICKS = 20000, INTERVAL = 500, LOOKS = (TICKS - SETTLING) / INTERVAL };

static void look(const World *world, double *figures) {
    const Creatures *all = &garden_seen(world)->creatures;
    float *turns = what_if(world, SENSE_KIN, STRANGER, 1, ACT_TURN);
    float *bites = what_if(world, SENSE_KIN, STRANGER, 1, ACT_HUNT);
    double accompanied = 0;
    double towards = 0;
    double spared = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        if (creature_signal(all, index, SENSE_NEAR) > 0) {
            accompanied++;
            towards +=
                creature_signal(all, index, SENSE_BEARING_SIN) > 0 ? turns[index] : -turns[index];
            spared -= bites[index];
        }
    }
    figures[SCHOOLING] += towards / fmax(accompanied, 1) / LOOKS;
    figures[DISPERSAL] = -figures[SCHOOLING];
    figures[SPARING] += spared / fmax(accompanied, 1) / LOOKS;
    free(turns);
    free(bites);
}

static void run(World *world, double *figures, bool scrambled) {
    Creatures *all = &garden_of(world)->creatures;
    Rng rng = {world->seed};
    while (world->tick < TICKS) {
        world_step(world);
        for (uint32_t index = 0; scrambled && index < all->count; index++) {
            if (all->age[index] == 0)
                all->gene[GENE_HUE][index] = 360 * rng_unit(&rng);
        }
        if (world->tick > SETTLING && world->tick % INTERVAL == 0)
            look(world, figures);
    }
}

static void observe(World *world, double *figures) {
    run(world, figures, false);
}

static void observe_control(World *world, double *figures) {
    run(world, figures, true);
}

/* This holds docs/meadow.md to its word: it fails if one of them becomes common. */
TEST(kinship_is_seldom_put_to_use) {
    static const char *const names[FIGURES] = {"kin schooling", "kin dispersal", "sparing kin"};
    const Survey runs = survey("", SEEDS, observe);
    const Survey control = survey("", SEEDS, observe_control);
    for (uint32_t figure = 0; figure < FIGURES; figure++) {
        const Finding finding =
            finding_report(names[figure], 0.05, runs.figure[figure], control.figure[figure]);
        assert_true(finding.seen <= SEEDS / 2);
    }
}
