/* Presets do what their names say, on any seed. */
#include "support/survey.h"

enum {
    POPULATION,
    GENERATION,
    HUES,
    SPECIES_BORN,
    LINEAGES,
    ROOTS,
    RESEEDS,
    LONGEVITY,
    SPECIALISTS,
    RARER_NICHE
};
enum { RUNS = 6 };

static void observe(World *world, double *figures) {
    step_world(world, 25000);
    figures[POPULATION] = stat_of(world, "population");
    figures[GENERATION] = stat_of(world, "generation_mean");
    figures[HUES] = stat_of(world, "hue_bands");
    figures[SPECIES_BORN] = (double)world->chronicle.totals[EVENT_SPECIES_BORN];
    figures[LINEAGES] = stat_of(world, "lineages");
    figures[RESEEDS] = stat_of(world, "reseeds");
    for (uint32_t row = 0; row < world->lineage.count; row++)
        figures[ROOTS] += world->lineage.species[row].parent == NOBODY;
    figures[LONGEVITY] = gene_mean(world, GENE_LONGEVITY);
    const double on_blooms = gene_share(world, GENE_PALATE, 0, 0.25f);
    const double on_weed = gene_share(world, GENE_PALATE, 0.75f, 1);
    figures[SPECIALISTS] = on_blooms + on_weed;
    figures[RARER_NICHE] = fmin(on_blooms, on_weed);
}

static Survey try_preset(const char *name) {
    return survey(label_format("preset=%s", name).text, RUNS, observe);
}

static double reported(const char *name, Sample sample) {
    sample_report(name, sample);
    return sample_median(sample);
}

TEST(harsh_is_thinly_peopled_and_cambrian_is_varied) {
    const Survey usual = try_preset("default");
    const Survey harsh = try_preset("harsh");
    const Survey cambrian = try_preset("cambrian");
    assert_true(reported("population, harsh", harsh.figure[POPULATION]) <
                0.8 * reported("population, default", usual.figure[POPULATION]));
    assert_true(reported("generation, harsh", harsh.figure[GENERATION]) >
                reported("generation, default", usual.figure[GENERATION]));
    assert_true(reported("species born, cambrian", cambrian.figure[SPECIES_BORN]) >
                1.5 * reported("species born, default", usual.figure[SPECIES_BORN]));
    assert_true(reported("hues, cambrian", cambrian.figure[HUES]) >
                reported("hues, default", usual.figure[HUES]));
}

TEST(one_ancestor_branches) {
    const Survey runs = survey("preset=one-ancestor", SEEDS, observe);
    sample_report("species born, one-ancestor", runs.figure[SPECIES_BORN]);
    sample_report("lineages, one-ancestor", runs.figure[LINEAGES]);
    sample_report("reseeds, one-ancestor", runs.figure[RESEEDS]);
    assert_int_equal(sample_count_within(runs.figure[ROOTS], 1, 1), SEEDS);
    assert_true(sample_count_within(runs.figure[SPECIES_BORN], 3, INFINITY) >= SEEDS * 9 / 10);
}

TEST(two_nutrients_make_two_kinds_of_specialist) {
    const Survey runs = try_preset("niches");
    assert_true(reported("specialists, niches", runs.figure[SPECIALISTS]) > 0.7);
    assert_true(reported("share in the rarer niche", runs.figure[RARER_NICHE]) > 0.15);
}

/* Founders average 1 either way, so the cost pulls it down and the risk pushes it up. */
TEST(longevity_evolves_to_suit_the_risk_of_ageing) {
    const Survey brief = survey("preset=lifespan lifespan=500", RUNS, observe);
    const Survey ample = survey("preset=lifespan lifespan=5000", RUNS, observe);
    const double pressed = reported("longevity at lifespan 500", brief.figure[LONGEVITY]);
    const double eased = reported("longevity at lifespan 5,000", ample.figure[LONGEVITY]);
    assert_true(eased < 1 && pressed > eased + 0.25);
}

TEST(the_other_extensions_thrive_unaided) {
    static const char *const names[] = {"sex", "kin-barrier", "pain", "neighbours", "memory"};
    for (uint32_t name = 0; name < COUNT_OF(names); name++) {
        const Survey runs = try_preset(names[name]);
        assert_true(reported(label_format("population, %s", names[name]).text,
                             runs.figure[POPULATION]) > 200);
        assert_true(reported(label_format("generation, %s", names[name]).text,
                             runs.figure[GENERATION]) > 60);
        assert_true(sample_median(runs.figure[RESEEDS]) == 0);
    }
}
