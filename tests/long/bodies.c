/* Body size and antenna length answer to the world. */
#include "support/survey.h"

enum { COEXISTENCE, SIZE, ANTENNA };
enum { LOOKS = 20 };

/* Means over ticks 10,000 to 20,000. Coexistence is the share of the rarer of small and large. */
static void observe(World *world, double *figures) {
    step_world(world, 10000);
    for (uint32_t look = 0; look < LOOKS; look++) {
        step_world(world, 500);
        figures[COEXISTENCE] +=
            fmin(gene_share(world, GENE_SIZE, 0, 3), gene_share(world, GENE_SIZE, 4.5f, INFINITY)) /
            LOOKS;
        figures[SIZE] += gene_mean(world, GENE_SIZE) / LOOKS;
        figures[ANTENNA] += gene_mean(world, GENE_SENSE_DIST) / LOOKS;
    }
}

TEST(tanks_live_beside_skimmers_when_size_pays) {
    const Survey control = survey("armour=0 wide_mouths=off", SEEDS, observe);
    const Survey usual = survey("", SEEDS, observe);
    const Survey tanks = survey("preset=tanks", SEEDS, observe);
    sample_report("mean size, control", control.figure[SIZE]);
    sample_report("mean size, default", usual.figure[SIZE]);
    sample_report("mean size, tanks", tanks.figure[SIZE]);
    finding_report("skimmers and tanks, default", 0.1, usual.figure[COEXISTENCE],
                   control.figure[COEXISTENCE]);
    const Finding finding = finding_report("skimmers and tanks, tanks", 0.1,
                                           tanks.figure[COEXISTENCE], control.figure[COEXISTENCE]);
    assert_true(sample_median(usual.figure[SIZE]) > sample_median(control.figure[SIZE]) + 0.25);
    assert_true(finding.seen >= SEEDS / 4 && finding.seen_in_control == 0);
}

static Sample antennae(const char *settings) {
    return survey(settings, SEEDS, observe).figure[ANTENNA];
}

TEST(antennae_grow_when_sight_is_short) {
    const Sample dim = antennae("sight_range=0.5");
    const Sample keen = antennae("sight_range=2.2");
    sample_report("antenna length at sight 0.5", dim);
    sample_report("antenna length at sight 2.2", keen);
    /* The smallest difference is enough to send two runs of a seed their own ways. */
    const Sample chance =
        sample_minus(antennae("sight_range=0.999"), antennae("sight_range=1.001"));
    const Finding finding = finding_report("antenna length", 10, sample_minus(dim, keen), chance);
    assert_usual(finding);
}
