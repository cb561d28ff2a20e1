/* Hunters split from grazers, and follow their numbers. */
#include "support/survey.h"

enum { SPLIT, HUNTERS, LAG, LAG_UNCOUPLED, REBOUND, PERIOD };
enum { SETTLING = 10000, LOOKS = 200, LAG_LOOKS = 4, LONGEST_HALF_PERIOD = 20 };

/* Species that live on prey and species that live on water both hold a fair share. */
static bool is_split(const World *world) {
    double hunters = 0;
    double grazers = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        hunters += species->diet > 0.5f ? species->members : 0;
        grazers += species->diet < 0.15f ? species->members : 0;
    }
    const double population = world->kind->population(world);
    return hunters >= 0.05 * population && grazers >= 0.25 * population;
}

static double lagged(const double *first, const double *later, uint32_t lag) {
    Moments moments = {0};
    for (uint32_t look = 0; look + lag < LOOKS; look++)
        moments_add(&moments, first[look], later[look + lag]);
    return moments_correlation(&moments);
}

/* Near 1 if hunters trail prey by a quarter of a cycle, and 0 if neither leads. */
static double prey_lead(const double *prey, const double *hunters) {
    return (lagged(prey, hunters, LAG_LOOKS) - lagged(hunters, prey, LAG_LOOKS)) / 2;
}

static void analyse_cycle(const double *prey, const double *hunters, double *figures) {
    double uncoupled[LOOKS];
    for (uint32_t look = 0; look < LOOKS; look++)
        uncoupled[look] = hunters[(look + LOOKS / 2) % LOOKS];
    figures[LAG] = prey_lead(prey, hunters);
    figures[LAG_UNCOUPLED] = prey_lead(prey, uncoupled);
    figures[REBOUND] = 1;
    for (uint32_t lag = 1; lag <= LONGEST_HALF_PERIOD; lag++) {
        const double likeness = lagged(hunters, hunters, lag);
        if (likeness > figures[REBOUND])
            break;
        figures[REBOUND] = likeness;
        figures[PERIOD] = 2.0 * lag * CENSUS_INTERVAL;
    }
}

/* The cycle counts by jaws: by diet every newborn is a grazer, which alone would make a lag. */
static void observe(World *world, double *figures) {
    double prey[LOOKS];
    double hunters[LOOKS];
    step_world(world, SETTLING);
    for (uint32_t look = 0; look < LOOKS; look++) {
        step_world(world, CENSUS_INTERVAL);
        const double population = world->kind->population(world);
        hunters[look] = population * gene_share(world, GENE_JAWS, 0.6f, 1);
        prey[look] = population - hunters[look];
        figures[SPLIT] += is_split(world) / (double)LOOKS;
        figures[HUNTERS] += stat_of(world, "predator_share") / LOOKS;
    }
    analyse_cycle(prey, hunters, figures);
}

TEST(hunters_split_off_and_their_numbers_trail_their_preys) {
    const Survey runs = survey("preset=predator-prey", SEEDS, observe);
    const Survey control = survey("preset=predator-prey specialism=0 lunge=0", SEEDS, observe);
    const Finding split =
        finding_report("predator split", 0.5, runs.figure[SPLIT], control.figure[SPLIT]);
    const Finding cycles =
        finding_report("cycles", 0.35, runs.figure[LAG], runs.figure[LAG_UNCOUPLED]);
    sample_report("hunters' autocorrelation at its first trough", runs.figure[REBOUND]);
    sample_report("period in ticks", runs.figure[PERIOD]);
    assert_usual(split);
    assert_usual(cycles);
    assert_true(sample_median(runs.figure[REBOUND]) < -0.1);
}

TEST(more_predation_power_gives_more_predators) {
    static const char *const powers[] = {"predation_power=0.1", "predation_power=0.35",
                                         "predation_power=0.8"};
    double weaker = 0;
    for (uint32_t power = 0; power < COUNT_OF(powers); power++) {
        const Survey runs = survey(powers[power], 10, observe);
        sample_report(label_format("predators, %s", powers[power]).text, runs.figure[HUNTERS]);
        sample_report(label_format("time split, %s", powers[power]).text, runs.figure[SPLIT]);
        assert_true(sample_median(runs.figure[HUNTERS]) > weaker);
        weaker = sample_median(runs.figure[HUNTERS]);
    }
}
