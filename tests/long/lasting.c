/* The default garden holds several kinds of animal for six hours, and is still improving then. */
#include "support/ages.h"

#include "termarium/lab/estimate.h"

#include <stdlib.h>

typedef enum {
    RESEEDS,
    POPULATION_HELD,
    COVER,
    HUNTERS_HELD,
    EARLY_HUNTERS,
    EARLY_RATIO,
    ECOTYPES_HELD,
    MEAN_LIFE,
    GENERATION,
    HOUR_SHARE,
    LINKS_GAINED,
    OVER_STRAIGHT,
    LINKS_OVER_TWIN,
    LATE_SHARE,
    LINKS_AT_HOUR,
    LINKS_AT_END,
    LINKS_IN_TWIN,
    MEAN_POPULATION,
    MEAN_HUNTERS,
    MEAN_ECOTYPES,
    FIGURES
} FigureId;

static const struct {
    const char *name;
    double low, high;
} figures_wanted[FIGURES] = {
    [RESEEDS] = {"reseeds", 0, 0},
    [POPULATION_HELD] = {"censuses with 200 to 1,200 alive", 0.95, 1},
    [COVER] = {"mean bloom cover", 0.25, 1},
    [HUNTERS_HELD] = {"censuses with 8 hunters of twice the size", 0.9, 1},
    [EARLY_HUNTERS] = {"hunters at 2 minutes", 8, INFINITY},
    [EARLY_RATIO] = {"their size over the grazers' then", 2, INFINITY},
    [ECOTYPES_HELD] = {"censuses with 3 ecotypes", 0.8, 1},
    [MEAN_LIFE] = {"mean life", 1200, INFINITY},
    [GENERATION] = {"mean generation at the end", 500, INFINITY},
    [HOUR_SHARE] = {"1 hour against 10 minutes", 0.8, 1},
    [LINKS_GAINED] = {"links that matter, gained after 1 hour", 1e-9, INFINITY},
    [LINKS_OVER_TWIN] = {"links that matter, over the twin's", 1e-9, INFINITY},
    [OVER_STRAIGHT] = {"over_straight at the end", 2, INFINITY},
    [LATE_SHARE] = {"6 hours against 1 hour", 0.6, 1},
    [LINKS_AT_HOUR] = {"links that matter at 1 hour"},
    [LINKS_AT_END] = {"links that matter at 6 hours"},
    [LINKS_IN_TWIN] = {"links that matter in the twin"},
    [MEAN_POPULATION] = {"mean population"},
    [MEAN_HUNTERS] = {"mean hunters"},
    [MEAN_ECOTYPES] = {"mean ecotypes"}};

enum { GARDENS = 12, MOST_MISSES = 2, ROUNDS = 10, FIRST_CENSUS = 10 * MINUTE };

/* The twin has as many births and deaths as the garden, but who breeds and who dies is by lot. */
static void keep_in_step(World *twin, const World *world) {
    Garden *own = garden_of(twin);
    Creatures *all = &own->creatures;
    Rng rng = world_rng(world, PURPOSE_ASSAY, 1);
    while (all->count > 0 && all->count + own->deaths <
                                 garden_of(world)->creatures.count + garden_of(world)->deaths) {
        const uint32_t parent = rng_below(&rng, all->count);
        const uint32_t child = creatures_add(all);
        garden_inherit(twin, child, parent, parent, &rng);
    }
    for (; own->deaths < garden_of(world)->deaths && all->count > 0; own->deaths++) {
        const uint32_t unlucky = rng_below(&rng, all->count);
        FOR_RULES(twin, buried) {
            (*rule)->buried(twin, unlucky);
        }
        creatures_remove(all, unlucky);
    }
}

/* The twin's genomes take the places of the garden's own, which is not used again. */
static double links_in_twin(World *world, const World *twin) {
    const Creatures *all = &garden_of(world)->creatures;
    for (uint32_t index = 0; index < all->count; index++) {
        float *genes = genes_of(twin, index);
        heredity_write(world, index, genes);
        garden_build_body(world, index);
        free(genes);
    }
    return garden_links_that_matter(world);
}

static void take_census(const World *world, double *figures) {
    const Stats stats = world_measure(world);
    const double population = stats.at[S_POPULATION];
    figures[POPULATION_HELD] += population >= 200 && population <= 1200;
    figures[COVER] += stats.at[S_BLOOM_COVER];
    figures[HUNTERS_HELD] += stats.at[S_HUNTERS] >= 8 && hunter_size_ratio(world) >= 2;
    figures[ECOTYPES_HELD] += stats.at[S_ECOTYPES] >= 3;
    figures[MEAN_POPULATION] += population;
    figures[MEAN_HUNTERS] += stats.at[S_HUNTERS];
    figures[MEAN_ECOTYPES] += stats.at[S_ECOTYPES];
}

/* Adds the figures that censuses give, from the first to `end`. */
static void live_until(World *world, World *twin, uint64_t tick, uint64_t end, double *figures) {
    const uint64_t censuses = (end - FIRST_CENSUS) / CENSUS_TICKS + 1;
    while (world->tick < tick) {
        world_step(world);
        if (twin != NULL)
            keep_in_step(twin, world);
        if (world->tick >= FIRST_CENSUS && world->tick % CENSUS_TICKS == 0)
            take_census(world, figures);
    }
    static const FigureId means[] = {POPULATION_HELD, COVER,        HUNTERS_HELD, ECOTYPES_HELD,
                                     MEAN_POPULATION, MEAN_HUNTERS, MEAN_ECOTYPES};
    for (uint32_t mean = 0; tick == end && mean < COUNT_OF(means); mean++)
        figures[means[mean]] /= (double)censuses;
}

static void observe_six_hours(World *world, double *figures) {
    enum { END = 6 * HOUR };
    World *twin = world_copy(world, &(Error){0});
    live_until(world, twin, 2 * (uint64_t)MINUTE, END, figures);
    figures[EARLY_HUNTERS] = world_measure(world).at[S_HUNTERS];
    figures[EARLY_RATIO] = hunter_size_ratio(world);
    live_until(world, twin, FIRST_CENSUS, END, figures);
    const uint64_t early_deaths = garden_of(world)->deaths;
    Specimens ages[3] = {living_of(world)};
    live_until(world, twin, HOUR, END, figures);
    ages[1] = living_of(world);
    figures[LINKS_AT_HOUR] = garden_links_that_matter(world);
    live_until(world, twin, END, END, figures);
    ages[2] = living_of(world);
    const Stats stats = world_measure(world);
    figures[RESEEDS] = stats.at[S_RESEEDS];
    figures[GENERATION] = stats.at[S_GENERATION_MEAN];
    figures[MEAN_LIFE] = figures[MEAN_POPULATION] * (END - FIRST_CENSUS) /
                         (stats.at[S_DEATHS] - (double)early_deaths);
    figures[HOUR_SHARE] = tournament_share(world, ages[1], ages[0], ROUNDS);
    figures[LATE_SHARE] = tournament_share(world, ages[2], ages[1], ROUNDS);
    figures[OVER_STRAIGHT] = garden_grazing(world).over_straight;
    figures[LINKS_AT_END] = garden_links_that_matter(world);
    figures[LINKS_IN_TWIN] = links_in_twin(world, twin);
    figures[LINKS_GAINED] = figures[LINKS_AT_END] - figures[LINKS_AT_HOUR];
    figures[LINKS_OVER_TWIN] = figures[LINKS_AT_END] - figures[LINKS_IN_TWIN];
    for (uint32_t age = 0; age < COUNT_OF(ages); age++)
        specimens_free(&ages[age]);
    world_destroy(twin);
}

static uint32_t report(const Survey *runs, FigureId figure) {
    const Sample sample = runs->figure[figure];
    const uint32_t met =
        sample_count_within(sample, figures_wanted[figure].low, figures_wanted[figure].high);
    sample_report(figure <= LATE_SHARE
                      ? path_format("%s, met by %u", figures_wanted[figure].name, met).text
                      : figures_wanted[figure].name,
                  sample);
    return met;
}

static uint32_t count_meeting_all(const Survey *runs) {
    uint32_t count = 0;
    for (uint32_t garden = 0; garden < GARDENS; garden++) {
        bool met = true;
        for (FigureId figure = 0; figure < LATE_SHARE; figure++) {
            const double value = runs->figure[figure].at[garden];
            met &= value >= figures_wanted[figure].low && value <= figures_wanted[figure].high;
        }
        count += met;
    }
    return count;
}

TEST(ten_gardens_in_twelve_keep_their_kinds_and_gain) {
    const Survey runs = survey_gardens("", GARDENS, observe_six_hours);
    uint32_t fewest = GARDENS;
    for (FigureId figure = 0; figure < FIGURES; figure++) {
        const uint32_t met = report(&runs, figure);
        fewest = figure < LATE_SHARE ? min_u32(fewest, met) : fewest;
    }
    printf("measured: %u gardens meet every target at once\n", count_meeting_all(&runs));
    Readings late = {0};
    for (uint32_t garden = 0; garden < GARDENS; garden++)
        readings_add(&late, runs.figure[LATE_SHARE].at[garden]);
    const Estimate share = estimate_mean(late);
    printf("measured: 6 hours against 1 hour: mean %.2f (%.2f to %.2f)\n", share.mean, share.low,
           share.high);
    assert_true(share.mean >= 0.6);
    assert_true(fewest >= GARDENS - MOST_MISSES);
}

static void observe_an_hour(World *world, double *figures) {
    live_until(world, NULL, HOUR, HOUR, figures);
    figures[RESEEDS] = world_measure(world).at[S_RESEEDS];
    figures[OVER_STRAIGHT] = garden_grazing(world).over_straight;
}

static Survey survey_an_hour(const char *settings) {
    static const FigureId shown[] = {RESEEDS,       MEAN_POPULATION, HUNTERS_HELD,
                                     ECOTYPES_HELD, MEAN_ECOTYPES,   OVER_STRAIGHT};
    const Survey runs = survey_gardens(settings, GARDENS, observe_an_hour);
    printf("measured: for an hour with %s\n", settings);
    for (uint32_t figure = 0; figure < COUNT_OF(shown); figure++)
        report(&runs, shown[figure]);
    return runs;
}

TEST(the_meadow_does_not_pass_for_three_kinds) {
    assert_int_equal(
        sample_count_within(survey_an_hour("preset=meadow").figure[ECOTYPES_HELD], 0.8, 1), 0);
}

TEST(a_small_garden_lives_too) {
    const Survey runs = survey_an_hour("size=640x400");
    assert_true(sample_count_within(runs.figure[RESEEDS], 0, 0) >= GARDENS - MOST_MISSES);
    assert_true(sample_count_within(runs.figure[MEAN_POPULATION], 72, INFINITY) >=
                GARDENS - MOST_MISSES);
}
