/*
 * Which habits each species has. The garden lives through the same short bout many times, at a
 * steady energy. In each bout, each creature has each cue shuffled or not, by lot: it then gets the
 * readings of another of its species. So one trial weighs every cue, and each creature is its own
 * control.
 */
#include "habits.h"

#include "conduct.h"
#include "trial.h"
#include "worlds/garden/rules/rule.h"

#include "termarium/world/instruments/roll.h"

#include <stdlib.h>

/* Losing the way to food would drown any other effect, so it is shuffled seldom, and alone. */
#define FOOD_SHUFFLED_SHARE 0.15f
#define SHUFFLED_SHARE 0.3f
/* How many standard errors make a change of conduct clear, and then its benefit. */
#define CLEAR 3.0
#define CLEAR_BENEFIT 2.5

enum { BOUT_TICKS = 600, WATCHED_ONE_IN = 4 };
enum { BRIEF_BOUTS = 60, FEWEST_BOUTS = 12, MOST_BOUTS = 300, BOUTS_OF_ALL_CREATURES = 300000 };
/* After the gauges, what came of it. */
enum { OUTCOME_ENERGY = GAUGE_COUNT, OUTCOME_DEATHS, FIGURE_COUNT };

typedef struct {
    Tally figures[FIGURE_COUNT];
} Record;

/* One creature's bouts, summed by whether each cue was shuffled in them. */
typedef struct {
    Record under[CUE_COUNT][2];
} Subject;

static void note(const World *copy, uint32_t index, void *records) {
    const Creatures *all = &garden_of(copy)->creatures;
    Tally *figures = ((Record *)records)[index].figures;
    const bool killed = all->energy[index] <= 0;
    const float thousands = (float)garden_stride(copy) / 1000;
    figures[OUTCOME_ENERGY].total += killed ? 0 : all->energy[index] - STEADY_ENERGY;
    figures[OUTCOME_ENERGY].count += thousands;
    figures[OUTCOME_DEATHS].total += killed ? 1.0f : 0;
    figures[OUTCOME_DEATHS].count += thousands;
    if (copy->tick / garden_stride(copy) % WATCHED_ONE_IN == 0)
        conduct_watch(copy, index, figures);
}

static bool is_lost(uint32_t cues) {
    return cues >> CUE_FOOD & 1;
}

static void play_bout(const World *world, const uint32_t *donors, Subject *subjects, Rng rng) {
    const Garden *garden = garden_of(world);
    const uint32_t count = garden->creatures.count;
    uint64_t *borrowed = memory_zeroed(count, sizeof *borrowed);
    uint32_t *cues = memory_zeroed(count, sizeof *cues);
    Record *records = memory_zeroed(count, sizeof *records);
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        const uint64_t slots = shuffle_slots(cue_topics[cue], &garden->shape);
        for (uint32_t index = 0; index < count; index++) {
            const bool shuffled = cue == CUE_FOOD
                                      ? rng_chance(&rng, FOOD_SHUFFLED_SHARE)
                                      : !is_lost(cues[index]) && rng_chance(&rng, SHUFFLED_SHARE);
            borrowed[index] |= shuffled ? slots : 0;
            cues[index] |= (uint32_t)shuffled << cue;
        }
    }
    Trial *trial = trial_of_everyone(world, &rng);
    trial_run(trial,
              &(Experiment){.shuffle = {.borrowed = borrowed, .donors = donors},
                            .ticks = BOUT_TICKS,
                            .note = note},
              records);
    trial_close(trial);
    for (uint32_t index = 0; index < count; index++) {
        for (Cue cue = 0; cue < (is_lost(cues[index]) ? CUE_FOOD + 1 : CUE_COUNT); cue++) {
            Tally *sums = subjects[index].under[cue][cues[index] >> cue & 1].figures;
            for (uint32_t figure = 0; figure < FIGURE_COUNT; figure++) {
                sums[figure].total += records[index].figures[figure].total;
                sums[figure].count += records[index].figures[figure].count;
            }
        }
    }
    free(borrowed);
    free(cues);
    free(records);
}

typedef struct {
    Paired means;
    double errors; /* the standard errors by which the usual exceeds the shuffled */
} Effect;

/* Each member is one witness. */
static Effect effect_of(const Subject *subjects, Members members, Cue cue, uint32_t figure) {
    Paired sums = {0};
    double squares = 0;
    double witnesses = 0;
    for (uint32_t member = 0; member < members.count; member++) {
        const Record *records = subjects[members.indexes[member]].under[cue];
        const Tally usual = records[0].figures[figure];
        const Tally shuffled = records[1].figures[figure];
        if (usual.count == 0 || shuffled.count == 0)
            continue;
        const double difference = usual.total / usual.count - shuffled.total / shuffled.count;
        sums.usual += usual.total / usual.count;
        sums.shuffled += shuffled.total / shuffled.count;
        squares += difference * difference;
        witnesses++;
    }
    if (witnesses < ESTABLISHED_MEMBERS || squares == 0)
        return (Effect){0};
    const double mean = (sums.usual - sums.shuffled) / witnesses;
    const double variance = (squares - witnesses * mean * mean) / (witnesses - 1);
    return (Effect){{sums.usual / witnesses, sums.shuffled / witnesses},
                    mean / sqrt(fmax(variance, 1e-18) / witnesses)};
}

static WayOfLife commonest_way(const Creatures *all, Members members) {
    uint32_t counts[WAY_COUNT] = {0};
    WayOfLife commonest = WAY_GRAZER;
    for (uint32_t member = 0; member < members.count; member++) {
        const WayOfLife way = creature_way(all, members.indexes[member]);
        commonest = ++counts[way] > counts[commonest] ? way : commonest;
    }
    return commonest;
}

/* A cue's gain cannot be divided among the things that it makes them do, so the clearest gets it.
 */
static bool judge(const World *world, const Subject *subjects, Members members, Cue cue,
                  Habit *habit) {
    const WayOfLife way = commonest_way(&garden_of(world)->creatures, members);
    const Effect energy = effect_of(subjects, members, cue, OUTCOME_ENERGY);
    const Effect deaths = effect_of(subjects, members, cue, OUTCOME_DEATHS);
    double clearest = CLEAR;
    for (const HabitRow *row = habit_rows; row < habit_rows + habit_row_count; row++) {
        if (row->cue != cue || (row->ways >> way & 1) == 0)
            continue;
        const Effect shown = effect_of(subjects, members, cue, row->gauge);
        if ((shown.means.usual - shown.means.shuffled) / row->least_change < 1 ||
            fabs(shown.errors) <= clearest)
            continue;
        clearest = fabs(shown.errors);
        *habit = (Habit){.species = garden_of(world)->creatures.species[members.indexes[0]],
                         .livelihood = garden_switch(world, P_BODIES) ? 1 + way : NO_LIVELIHOOD,
                         .name = row->name,
                         .phrase = row->phrase,
                         .measure = gauge_words[row->gauge],
                         .behaviour = shown.means,
                         .energy = energy.means,
                         .deaths = deaths.means,
                         .feeds_it = energy.errors > CLEAR_BENEFIT,
                         .saves_it = deaths.errors < -CLEAR_BENEFIT};
    }
    return clearest > CLEAR && (habit->feeds_it || habit->saves_it);
}

static void try_habits(const World *world, uint32_t bouts, Habits *found) {
    const uint32_t count = garden_of(world)->creatures.count;
    Roll roll = roll_call(world);
    uint32_t *donors = memory_zeroed(count, sizeof *donors);
    Subject *subjects = memory_zeroed(count, sizeof *subjects);
    for (const Members *kin = roll.species; kin <= roll.species + world->lineage.count; kin++) {
        for (uint32_t member = 0; member < kin->count; member++)
            donors[kin->indexes[member]] = kin->indexes[(member + 1) % kin->count];
    }
    for (uint32_t bout = 0; bout < bouts; bout++)
        play_bout(world, donors, subjects, world_rng(world, PURPOSE_ASSAY, bout));
    found->count = 0;
    for (const Members *kin = roll.species; kin < roll.species + world->lineage.count; kin++) {
        for (Cue cue = 0; kin->count >= ESTABLISHED_MEMBERS && cue < CUE_COUNT; cue++) {
            if (found->count < MOST_HABITS_FOUND)
                found->count += judge(world, subjects, *kin, cue, &found->items[found->count]);
        }
    }
    free(donors);
    free(subjects);
    roll_free(&roll);
}

void garden_try_habits(const World *world, Habits *found) {
    try_habits(world, BRIEF_BOUTS, found);
}

/* A large garden has more witnesses, and needs fewer bouts. */
void garden_assay_habits(const World *world, Habits *found) {
    const uint32_t bouts = BOUTS_OF_ALL_CREATURES / max_u32(garden_of(world)->creatures.count, 1);
    try_habits(world, min_u32(max_u32(bouts, FEWEST_BOUTS), MOST_BOUTS), found);
}
