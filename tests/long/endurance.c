/* After nine hours at 1x the meadow is still alive, varied and changing. */
#include "support/survey.h"

enum { TICKS = 2000000, LAST_STRETCH = 200000, INTERVAL = 1000 };
enum {
    LEAST,
    MOST,
    RESEEDS,
    GENERATION,
    LINEAGES,
    COVER,
    NEW_SPECIES,
    OVER_RANDOM,
    OVER_BLIND,
    FIGURES
};

static void observe(World *world, double *figures) {
    const double looks = (double)LAST_STRETCH / INTERVAL;
    uint64_t earlier_species = 0;
    figures[LEAST] = INFINITY;
    while (world->tick < TICKS) {
        step_world(world, INTERVAL);
        figures[LEAST] = fmin(figures[LEAST], world->kind->population(world));
        figures[MOST] = fmax(figures[MOST], world->kind->population(world));
        if (world->tick <= TICKS - LAST_STRETCH) {
            earlier_species = world->lineage.last_id;
        } else {
            figures[LINEAGES] += stat_of(world, "lineages") / looks;
            figures[COVER] += stat_of(world, "bloom_cover") / looks;
        }
    }
    const Assay assay = world->kind->assay(world);
    figures[RESEEDS] = stat_of(world, "reseeds");
    figures[GENERATION] = stat_of(world, "generation_mean");
    figures[NEW_SPECIES] = (double)(world->lineage.last_id - earlier_species);
    figures[OVER_RANDOM] = assay.figures[0].value;
    figures[OVER_BLIND] = assay.figures[1].value;
}

TEST(two_million_ticks_leave_it_alive_varied_and_changing) {
    static const struct {
        const char *name;
        double low, high;
    } wanted[FIGURES] = {[LEAST] = {"least population", 50, INFINITY},
                         [MOST] = {"most population", 0, 2000},
                         [RESEEDS] = {"reseeds", 0, 0},
                         [GENERATION] = {"generation_mean", 4000, INFINITY},
                         [LINEAGES] = {"mean lineages in the last tenth", 3, INFINITY},
                         [COVER] = {"mean bloom_cover in the last tenth", 0.2, 1},
                         [NEW_SPECIES] = {"new species in the last tenth", 20, INFINITY},
                         [OVER_RANDOM] = {"over_random", 1.5, INFINITY},
                         [OVER_BLIND] = {"over_blind", 1.5, INFINITY}};
    const Survey runs = survey("", 2, observe);
    uint32_t met = 0;
    for (uint32_t figure = 0; figure < FIGURES; figure++) {
        sample_report(wanted[figure].name, runs.figure[figure]);
        met += sample_count_within(runs.figure[figure], wanted[figure].low, wanted[figure].high);
    }
    assert_int_equal(met, 2 * FIGURES);
}
