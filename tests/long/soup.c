#include "support/survey.h"

enum { TICKS = 36000, SAMPLE_TICKS = 50, SAMPLES = 240 };
enum { POPULATION, SPECIES, GENERATION, GENE_SHIFT, ROTATION };

/*
 * The furthest that a gene's mean has moved, in standard deviations of drift. Drift is taken at its
 * greatest, as if all descended from one line: a mutation of up to 0.1 in 15% of generations.
 */
static double gene_shift(const World *world) {
    static const char *const means[] = {"speed_mean", "aggression_mean", "efficiency_mean",
                                        "perception_mean"};
    const double founders = 0.2 * 0.2 / 12;
    const double drift = sqrt(founders + stat_of(world, "generation_mean") * 0.15 * 0.2 * 0.2 / 12);
    double most = 0;
    for (uint32_t gene = 0; gene < COUNT_OF(means); gene++)
        most = fmax(most, fabs(stat_of(world, means[gene]) - 0.5) / drift);
    return most;
}

/* In a cycle, a species grows while its prey outnumbers its hunter: this is that correlation. */
static void observe(World *world, double *figures) {
    Moments rotation = {0};
    for (step_world(world, TICKS - SAMPLES * SAMPLE_TICKS); world->tick < TICKS;) {
        const double hunters = stat_of(world, "species_1");
        const double before = stat_of(world, "species_2");
        const double prey = stat_of(world, "species_3");
        step_world(world, SAMPLE_TICKS);
        moments_add(&rotation, prey - hunters, stat_of(world, "species_2") - before);
    }
    figures[POPULATION] = stat_of(world, "population");
    figures[SPECIES] = stat_of(world, "species");
    figures[GENERATION] = stat_of(world, "generation_mean");
    figures[GENE_SHIFT] = gene_shift(world);
    figures[ROTATION] = moments_correlation(&rotation);
}

TEST(the_default_soup_lives_and_evolves_and_the_food_chain_cycles) {
    const Survey usual = survey_world("soup", "", SEEDS, observe);
    const Survey chain = survey_world("soup", "preset=food-chain", 4, observe);
    uint32_t passed = 0;
    uint32_t sped_up = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        passed += usual.figure[POPULATION].at[seed] >= 2000 &&
                  usual.figure[SPECIES].at[seed] >= 3 && usual.figure[GENERATION].at[seed] >= 30 &&
                  usual.figure[GENE_SHIFT].at[seed] > 1;
        sped_up += usual.figure[GENE_SHIFT].at[seed] > 2;
    }
    static const char *const names[] = {"soup population", "soup species", "soup generation",
                                        "soup gene shift", "soup rotation"};
    for (uint32_t figure = 0; figure < COUNT_OF(names); figure++)
        sample_report(names[figure], usual.figure[figure]);
    sample_report("food-chain rotation", chain.figure[ROTATION]);
    printf("measured: the default soup meets every target in %u of %d seeds; %u moved a gene by "
           "over two deviations\n",
           passed, SEEDS, sped_up);
    assert_true(passed >= SEEDS * 9 / 10);
    assert_int_equal(sample_count_within(chain.figure[SPECIES], 3, 3), 4);
    assert_true(sample_median(chain.figure[ROTATION]) >
                sample_median(usual.figure[ROTATION]) + 0.3);
}

static void count_survivors(World *world, double *figures) {
    step_world(world, 9000);
    figures[POPULATION] = stat_of(world, "population");
}

TEST(only_three_presets_collapse) {
    static const char *const presets[] = {"classic", "battle-royale", "extinction",
                                          "eden",    "arms-race",     "swarms"};
    for (uint32_t index = 0; index < COUNT_OF(presets); index++) {
        const Sample alive =
            survey_world("soup", label_format("preset=%s", presets[index]).text, 2, count_survivors)
                .figure[POPULATION];
        sample_report(presets[index], alive);
        assert_int_equal(index < 3 ? sample_count_within(alive, 0, 250)
                                   : sample_count_within(alive, 1500, 20000),
                         2);
    }
}
