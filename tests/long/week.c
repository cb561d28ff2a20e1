/*
 * Three default gardens for a week: each day brings new body plans, the ways of life last, and the
 * story is true and varied.
 */
#include "support/ages.h"
#include "support/audit.h"

#include <stdlib.h>

enum { GARDENS = 3, DAYS = 7, DAY = 24 * HOUR, KEPT_GENOMES = 8 };
enum { FEWEST_NEW_PLANS, LAST_DAYS_WAYS, RESEEDS, FALSEHOODS, GREATEST_SHARE, SPECIES_LIFE };

/* A plan that has at some time had PLAN_MEMBERS. */
typedef struct {
    uint64_t plan;
    uint64_t first_held, held_since, last_held; /* ticks of censuses */
    bool has_lasted;
    WayOfLife way;
    uint32_t members, hourly[2];  /* now, and at the last two whole hours, the latest first */
    float *genomes[KEPT_GENOMES]; /* from the last whole hour at which it was held */
} Known;

typedef struct {
    Known *at;
    uint32_t count, room;
    uint32_t lasting[DAYS]; /* by the day on which each was first held */
} Record;

static Known *known_plan(Record *record, uint64_t plan, uint64_t tick) {
    for (Known *known = record->at; known < record->at + record->count; known++) {
        if (known->plan == plan)
            return known;
    }
    record->at = memory_reserved(record->at, &record->room, record->count + 1, sizeof(Known));
    record->at[record->count] = (Known){.plan = plan, .first_held = tick};
    return &record->at[record->count++];
}

static void keep_genomes(const World *world, Known *known) {
    const Creatures *all = &garden_of(world)->creatures;
    uint32_t ways[WAY_COUNT] = {0};
    for (uint32_t index = 0, seen = 0; index < all->count; index++) {
        if (all->plan[index] != known->plan)
            continue;
        const WayOfLife way = creature_way(all, index);
        known->way = ++ways[way] > ways[known->way] ? way : known->way;
        if (seen < KEPT_GENOMES) {
            free(known->genomes[seen]);
            known->genomes[seen++] = genes_of(world, index);
        }
    }
}

/* The plan with the same way of life that has lost most members since before this one came. */
static const Known *replaced_by(const Record *record, const Known *newcomer) {
    const Known *replaced = NULL;
    int32_t greatest_loss = PLAN_MEMBERS - 1;
    for (const Known *old = record->at; old < record->at + record->count; old++) {
        const int32_t loss = (int32_t)old->hourly[1] - (int32_t)old->members;
        if (old != newcomer && old->way == newcomer->way && loss > greatest_loss) {
            greatest_loss = loss;
            replaced = old;
        }
    }
    return replaced;
}

static void revert(World *copy, uint32_t index, const void *context, Rng *rng) {
    const Known *old = context;
    heredity_write(copy, index, old->genomes[rng_below(rng, KEPT_GENOMES)]);
}

typedef struct {
    uint32_t unopposed, won, lost;
} Duels;

static void duel(const World *world, const Record *record, Known *newcomer, Duels *duels) {
    keep_genomes(world, newcomer);
    const Known *old = replaced_by(record, newcomer);
    if (old == NULL)
        duels->unopposed++;
    else if (altered_share(world, newcomer->plan, revert, old) < 0.5)
        duels->won++;
    else
        duels->lost++;
}

/* A new plan counts once it has had its members at every census for an hour. */
static void take_census(const World *world, uint64_t tick, Record *record, Duels *duels) {
    const Plans plans = garden_plans(world);
    for (Known *known = record->at; known < record->at + record->count; known++)
        known->members = 0;
    for (const struct PlanCount *held = plans.at; held < plans.at + plans.count; held++) {
        Known *known = known_plan(record, held->plan, tick);
        known->members = held->members;
        known->held_since = known->last_held + CENSUS_TICKS == tick ? known->held_since : tick;
        known->last_held = tick;
    }
    for (Known *known = record->at; known < record->at + record->count; known++) {
        if (tick % HOUR == 0) {
            known->hourly[1] = known->hourly[0];
            known->hourly[0] = known->members;
            if (duels != NULL && known->members > 0)
                keep_genomes(world, known);
        }
    }
    for (Known *known = record->at; known < record->at + record->count; known++) {
        if (known->has_lasted || known->members == 0 || tick < known->held_since + HOUR)
            continue;
        known->has_lasted = true;
        /* One that came and went on an earlier day is no longer new. */
        const uint64_t day = (known->held_since - 1) / DAY;
        if (day != (known->first_held - 1) / DAY || day >= DAYS)
            continue;
        record->lasting[day]++;
        if (duels != NULL)
            duel(world, record, known, duels);
    }
}

static void record_free(Record *record) {
    for (Known *known = record->at; known < record->at + record->count; known++) {
        for (uint32_t genome = 0; genome < KEPT_GENOMES; genome++)
            free(known->genomes[genome]);
    }
    free(record->at);
}

static void observe_a_week(World *world, double *figures) {
    World *twin = world_copy(world, &(Error){0});
    Record own = {0};
    Record by_lot = {0};
    double ways[DAYS + 1] = {0};
    Duels duels = {0};
    figures[FEWEST_NEW_PLANS] = INFINITY;
    Audit *audit = audit_open(world);
    while (world->tick < DAYS * DAY + HOUR) {
        world_step(world);
        audit_look(audit, world);
        keep_in_step(twin, world);
        if (world->tick % CENSUS_TICKS != 0)
            continue;
        ways[(world->tick - 1) / DAY] += world_measure(world).at[S_WAYS] * CENSUS_TICKS / DAY;
        take_census(world, world->tick, &own, &duels);
        take_census(twin, world->tick, &by_lot, NULL);
        /* A day's last plans are known to have lasted only an hour after it. */
        if (world->tick < DAY || world->tick % DAY != HOUR)
            continue;
        const uint32_t day = (uint32_t)(world->tick / DAY) - 1;
        printf("measured: seed %u, day %u: %u new plans, %u in the twin; %.2f ways\n",
               (uint32_t)world->seed, day + 1, own.lasting[day], by_lot.lasting[day], ways[day]);
        figures[FEWEST_NEW_PLANS] = fmin(figures[FEWEST_NEW_PLANS], own.lasting[day]);
    }
    printf(
        "measured: seed %u: %u new plans beat the one they replaced, %u lost, %u replaced none\n",
        (uint32_t)world->seed, duels.won, duels.lost, duels.unopposed);
    figures[LAST_DAYS_WAYS] = ways[DAYS - 1];
    figures[RESEEDS] = world_measure(world).at[S_RESEEDS];
    const Verdict verdict = audit_close(audit, world, true);
    figures[FALSEHOODS] = verdict.faults;
    figures[GREATEST_SHARE] = verdict.greatest_share;
    figures[SPECIES_LIFE] = verdict.median_life;
    record_free(&own);
    record_free(&by_lot);
    world_destroy(twin);
}

TEST(each_day_of_a_week_brings_new_plans_and_keeps_the_ways_of_life) {
    const Survey runs = survey_gardens("", GARDENS, observe_a_week);
    assert_int_equal(sample_count_within(runs.figure[RESEEDS], 0, 0), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[FEWEST_NEW_PLANS], 3, INFINITY), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[LAST_DAYS_WAYS], 5, WAY_COUNT), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[FALSEHOODS], 0, 0), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[GREATEST_SHARE], 0, 1.0 / 3), GARDENS);
    assert_int_equal(sample_count_within(runs.figure[SPECIES_LIFE], 3, INFINITY), GARDENS);
}
