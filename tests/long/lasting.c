/* For six hours a default garden holds many kinds of animal, its own, and is still improving. */
#include "support/ages.h"

#include "termarium/lab/estimate.h"

#include <stdlib.h>

typedef enum {
    /* Shares of the censuses, and means over them. */
    WAYS_HELD,
    PLANS_HELD,
    POPULATION_HELD,
    HUNTERS_HELD,
    LARGE_SHARE,
    BODY_COVER,
    MEAN_POPULATION,
    MEAN_WAYS,
    MEAN_PLANS,
    THREE_WAYS_HELD,
    CENSUS_FIGURES,

    RESEEDS = CENSUS_FIGURES,
    MEAN_LIFE,
    SEGMENTS_AT_HOUR,
    SEGMENTS_GAINED,
    SEGMENTS_GAINED_BY_TWIN,
    PLANS_IN_TWIN,
    ANY_ORGAN_SHARE,
    HELPING_ORGAN_SHARE,
    UNCHANGED_SHARE,
    OVER_STRAIGHT,
    LATE_SHARE,
    LINKS_AT_HOUR,
    LINKS_AT_END,
    FIGURES
} FigureId;

/* One with no range is only reported. */
static const struct {
    const char *name;
    double low, high;
} wanted[FIGURES] = {
    [WAYS_HELD] = {"censuses with 5 ways of life", 0.85, 1},
    [PLANS_HELD] = {"censuses with 8 body plans", 0.85, 1},
    [POPULATION_HELD] = {"censuses with 200 to 1,200 alive", 0.95, 1},
    [HUNTERS_HELD] = {"censuses with 8 hunters", 0.9, 1},
    [LARGE_SHARE] = {"share with a radius of 6 or more", 0.4, 1},
    [BODY_COVER] = {"share of the water that bodies cover", 1e-9, 0.12},
    [MEAN_POPULATION] = {"mean population"},
    [MEAN_WAYS] = {"mean ways of life"},
    [MEAN_PLANS] = {"mean body plans"},
    [THREE_WAYS_HELD] = {"censuses with 3 ways of life"},
    [RESEEDS] = {"reseeds", -1, 0},
    [MEAN_LIFE] = {"mean life", 1200, INFINITY},
    [SEGMENTS_AT_HOUR] = {"mean segments at 1 hour"},
    [SEGMENTS_GAINED] = {"segments gained by 6 hours", 1e-9, INFINITY},
    [SEGMENTS_GAINED_BY_TWIN] = {"segments gained in the twin"},
    [PLANS_IN_TWIN] = {"body plans in the twin at 6 hours"},
    [ANY_ORGAN_SHARE] = {"share of those with one organ changed by lot", -1, 0.45},
    [HELPING_ORGAN_SHARE] = {"share of those with their helping organs changed by lot", -1, 0.45},
    [UNCHANGED_SHARE] = {"share of those chosen and left unchanged"},
    [OVER_STRAIGHT] = {"over_straight at the end", 2, INFINITY},
    [LATE_SHARE] = {"6 hours against 1 hour"},
    [LINKS_AT_HOUR] = {"links that matter at 1 hour"},
    [LINKS_AT_END] = {"links that matter at 6 hours"}};

enum { GARDENS = 12, MOST_MISSES = 2, ROUNDS = 10, END = 6 * HOUR };

static Plans last_plans[GARDENS];

static void take_census(const World *world, double *figures) {
    const Stats stats = world_measure(world);
    const Creatures *all = &garden_of(world)->creatures;
    figures[WAYS_HELD] += stats.at[S_WAYS] >= 5;
    figures[THREE_WAYS_HELD] += stats.at[S_WAYS] >= 3;
    figures[PLANS_HELD] += stats.at[S_PLANS] >= 8;
    figures[POPULATION_HELD] += all->count >= 200 && all->count <= 1200;
    figures[HUNTERS_HELD] += stats.at[S_HUNTERS] >= 8;
    figures[LARGE_SHARE] += gene_share(world, GENE_SIZE, 6, INFINITY);
    for (uint32_t index = 0; index < all->count; index++)
        figures[BODY_COVER] += TAU / 2 * pow(all->gene[GENE_SIZE][index], 2) /
                               (world->size.width * world->size.height);
    figures[MEAN_POPULATION] += all->count;
    figures[MEAN_WAYS] += stats.at[S_WAYS];
    figures[MEAN_PLANS] += stats.at[S_PLANS];
}

static void live_until(World *world, World *twin, uint64_t tick) {
    while (world->tick < tick) {
        world_step(world);
        if (twin != NULL)
            keep_in_step(twin, world);
    }
}

static void live_with_censuses(World *world, World *twin, double *figures) {
    uint32_t censuses = 0;
    for (uint64_t tick = HOUR; tick <= END; tick += CENSUS_TICKS, censuses++) {
        live_until(world, twin, tick);
        take_census(world, figures);
    }
    for (FigureId figure = 0; figure < CENSUS_FIGURES; figure++)
        figures[figure] /= censuses;
    figures[RESEEDS] = world_measure(world).at[S_RESEEDS];
}

static Organ other_organ(Organ old, bool helping_only, Rng *rng) {
    Organ organ = old;
    while (organ == old || (helping_only && organ_rows[organ].feeds))
        organ = ORGAN_NONE + 1 + rng_below(rng, ORGAN_END - 1);
    return organ;
}

static void change_any_organ(World *copy, uint32_t index, const void *context, Rng *rng) {
    (void)context;
    Body body = body_of(&garden_of(copy)->creatures, index);
    Segment *segment = &body.segments[rng_below(rng, body.count)];
    segment->organ = other_organ(segment->organ, false, rng);
    body_store(&body, &garden_of(copy)->creatures, index);
}

/* A harder test than the last, since the animal keeps its way of feeding. */
static void change_helping_organs(World *copy, uint32_t index, const void *context, Rng *rng) {
    (void)context;
    Body body = body_of(&garden_of(copy)->creatures, index);
    for (Segment *segment = body.segments; segment < body.segments + body.count; segment++) {
        if (!organ_rows[segment->organ].feeds)
            segment->organ = other_organ(segment->organ, true, rng);
    }
    body_store(&body, &garden_of(copy)->creatures, index);
}

static void change_nothing(World *copy, uint32_t index, const void *context, Rng *rng) {
    (void)copy, (void)index, (void)context, (void)rng;
}

static void observe_six_hours(World *world, double *figures) {
    World *twin = world_copy(world, &(Error){0});
    live_until(world, twin, HOUR);
    Specimens early = living_of(world);
    const double early_deaths = (double)garden_of(world)->deaths;
    figures[SEGMENTS_AT_HOUR] = gene_mean(world, GENE_SEGMENTS);
    figures[SEGMENTS_GAINED_BY_TWIN] = -gene_mean(twin, GENE_SEGMENTS);
    figures[LINKS_AT_HOUR] = garden_links_that_matter(world);
    live_with_censuses(world, twin, figures);
    Specimens late = living_of(world);
    figures[MEAN_LIFE] =
        figures[MEAN_POPULATION] * (END - HOUR) / ((double)garden_of(world)->deaths - early_deaths);
    figures[SEGMENTS_GAINED] = gene_mean(world, GENE_SEGMENTS) - figures[SEGMENTS_AT_HOUR];
    figures[SEGMENTS_GAINED_BY_TWIN] += gene_mean(twin, GENE_SEGMENTS);
    figures[PLANS_IN_TWIN] = garden_plans(twin).count;
    figures[ANY_ORGAN_SHARE] = altered_share(world, 0, change_any_organ, NULL);
    figures[HELPING_ORGAN_SHARE] = altered_share(world, 0, change_helping_organs, NULL);
    figures[UNCHANGED_SHARE] = altered_share(world, 0, change_nothing, NULL);
    figures[LATE_SHARE] = tournament_share(world, late, early, ROUNDS);
    figures[OVER_STRAIGHT] = garden_grazing(world).over_straight;
    figures[LINKS_AT_END] = garden_links_that_matter(world);
    last_plans[world->seed - FIRST_FRESH_SEED] = garden_plans(world);
    specimens_free(&early);
    specimens_free(&late);
    world_destroy(twin);
}

static bool meets(const Survey *runs, FigureId figure, uint32_t garden) {
    const double value = runs->figure[figure].at[garden];
    return wanted[figure].low == wanted[figure].high ||
           (value >= wanted[figure].low && value <= wanted[figure].high);
}

/* Returns how many gardens meet its target. */
static uint32_t report(const Survey *runs, FigureId figure) {
    uint32_t met = 0;
    for (uint32_t garden = 0; garden < GARDENS; garden++)
        met += meets(runs, figure, garden);
    sample_report(wanted[figure].low == wanted[figure].high
                      ? wanted[figure].name
                      : path_format("%s, met by %u", wanted[figure].name, met).text,
                  runs->figure[figure]);
    return met;
}

static uint32_t count_meeting_all(const Survey *runs) {
    uint32_t count = 0;
    for (uint32_t garden = 0; garden < GARDENS; garden++) {
        bool met = true;
        for (FigureId figure = 0; figure < FIGURES; figure++)
            met &= meets(runs, figure, garden);
        count += met;
    }
    return count;
}

/* The share of one garden's plans that another has too, over every pair both ways round. */
static double mean_plans_in_common(void) {
    double total = 0;
    for (const Plans *one = last_plans; one < last_plans + GARDENS; one++) {
        for (const Plans *other = last_plans; other < last_plans + GARDENS; other++) {
            for (uint32_t pair = 0; one != other && pair < one->count * other->count; pair++)
                total += (one->at[pair % one->count].plan == other->at[pair / one->count].plan) /
                         (double)one->count;
        }
    }
    return total / (GARDENS * (GARDENS - 1));
}

TEST(ten_gardens_in_twelve_keep_a_bestiary_of_their_own) {
    const Survey runs = survey_gardens("", GARDENS, observe_six_hours);
    uint32_t fewest = GARDENS;
    for (FigureId figure = 0; figure < FIGURES; figure++)
        fewest = min_u32(fewest, report(&runs, figure));
    printf("measured: %u gardens meet every target at once\n", count_meeting_all(&runs));
    printf("measured: share of plans in common: %.2f\n", mean_plans_in_common());
    Readings late = {0};
    for (uint32_t garden = 0; garden < GARDENS; garden++)
        readings_add(&late, runs.figure[LATE_SHARE].at[garden]);
    const Estimate share = estimate_mean(late);
    printf("measured: 6 hours against 1 hour: mean %.2f (%.2f to %.2f)\n", share.mean, share.low,
           share.high);
    assert_true(mean_plans_in_common() <= 0.4);
    assert_true(share.mean >= 0.6);
    assert_true(fewest >= GARDENS - MOST_MISSES);
}

static void observe_censuses(World *world, double *figures) {
    live_with_censuses(world, NULL, figures);
}

TEST(a_small_garden_keeps_three_ways_of_life) {
    static const FigureId shown[] = {MEAN_POPULATION, MEAN_WAYS, MEAN_PLANS, THREE_WAYS_HELD};
    /* The richness of small gardens was chosen after seeing the first fresh seeds. */
    const Survey runs =
        survey_from(FIRST_FRESH_SEED + 100, "garden", "size=640x400", GARDENS, observe_censuses);
    for (uint32_t figure = 0; figure < COUNT_OF(shown); figure++)
        report(&runs, shown[figure]);
    const uint32_t held = sample_count_within(runs.figure[THREE_WAYS_HELD], 0.85, 1);
    printf("measured: %u small gardens have 3 ways of life in 85%% of censuses\n", held);
    assert_true(report(&runs, RESEEDS) >= GARDENS - MOST_MISSES);
    assert_true(held >= GARDENS - MOST_MISSES);
}
