/* Many habits evolve in one default garden, and hardly any where births and deaths go by lot. */
#include "support/ages.h"

#include "support/shoals.h"
#include "worlds/garden/study/conduct.h"
#include "worlds/garden/study/habits.h"

#include <stdlib.h>

enum {
    KINDS,
    KINDS_IN_STORY,
    WAYS,
    VARIED,
    TWO_MINDS,
    TWO_MINDS_BOTH_WAYS,
    KINDS_IN_TWIN,
    SHOALS_AT,
    FIRST_HABIT
};
enum { GARDENS = 12, END = 6 * HOUR, DAY = 24 * HOUR };

/* A bit for each row of the table of habits. Species 0 stands for all. */
static uint32_t habits_of(const Habits *found, uint64_t species) {
    uint32_t rows = 0;
    for (const Habit *habit = found->items; habit < found->items + found->count; habit++) {
        for (uint32_t row = 0; row < habit_row_count; row++)
            rows |= (uint32_t)(habit->name == habit_rows[row].name &&
                               (species == 0 || habit->species == species))
                    << row;
    }
    return rows;
}

static void note_habits(const Habits *found, double *figures) {
    uint32_t ways = 0;
    for (const Habit *one = found->items; one < found->items + found->count; one++) {
        ways |= 1u << one->livelihood;
        for (const Habit *other = found->items; other < one; other++) {
            const uint32_t own = habits_of(found, one->species);
            const uint32_t theirs = habits_of(found, other->species);
            if (one->livelihood != other->livelihood || own == theirs)
                continue;
            figures[TWO_MINDS] = 1;
            figures[TWO_MINDS_BOTH_WAYS] =
                fmax(figures[TWO_MINDS_BOTH_WAYS], (own & ~theirs) && (theirs & ~own));
        }
    }
    figures[KINDS] = __builtin_popcount(habits_of(found, 0));
    figures[WAYS] = __builtin_popcount(ways);
    figures[VARIED] = figures[KINDS] >= 6 && figures[WAYS] >= 4;
    for (uint32_t row = 0; row < habit_row_count; row++)
        figures[FIRST_HABIT + row] = habits_of(found, 0) >> row & 1;
}

/* The twin's genomes take the places of the garden's own. Each feeding organ makes one species. */
static uint32_t count_habits_of_twin(World *world, const World *twin, Habits *found) {
    World *copy = world_copy(world, &(Error){0});
    const Creatures *all = &garden_of(copy)->creatures;
    const uint64_t first_species = copy->lineage.last_id + 1;
    for (WayOfLife way = 0; way < WAY_COUNT; way++)
        lineage_found(copy);
    for (uint32_t index = 0; index < all->count; index++) {
        float *genes = genes_of(twin, index);
        heredity_write(copy, index, genes);
        garden_build_body(copy, index);
        free(genes);
        WayOfLife fittest = WAY_GRAZER;
        for (WayOfLife way = 0; way < WAY_COUNT; way++) {
            all->eaten[way][index] = all->gene[GENE_POWER(ORGAN_MOUTH + way)][index];
            fittest = all->eaten[way][index] > all->eaten[fittest][index] ? way : fittest;
        }
        all->species[index] = first_species + fittest;
    }
    garden_assay_habits(copy, found);
    world_destroy(copy);
    return (uint32_t)__builtin_popcount(habits_of(found, 0));
}

static void observe(World *world, double *figures) {
    World *twin = world_copy(world, &(Error){0});
    Habits *found = memory_zeroed(1, sizeof *found);
    figures[SHOALS_AT] = INFINITY;
    while (world->tick < END || (world->tick < DAY && isinf(figures[SHOALS_AT]))) {
        world_step(world);
        keep_in_step(twin, world);
        if (world->tick % HOUR == 0 && isinf(figures[SHOALS_AT]) && shoals_are_plain(world))
            figures[SHOALS_AT] = (double)world->tick / HOUR;
        if (world->tick != END)
            continue;
        garden_try_habits(world, found);
        figures[KINDS_IN_STORY] = __builtin_popcount(habits_of(found, 0));
        garden_assay_habits(world, found);
        note_habits(found, figures);
        figures[KINDS_IN_TWIN] = count_habits_of_twin(world, twin, found);
    }
    free(found);
    world_destroy(twin);
}

static uint32_t report(const char *name, Sample sample, double low, double high) {
    const uint32_t count = sample_count_within(sample, low, high);
    printf("measured: %s: %u of %u seeds\n", name, count, sample.count);
    return count;
}

TEST(different_minds_pay_in_one_garden) {
    /* The length of the assay's trial was chosen after seeing the first fresh seeds. */
    const Survey runs = survey_from(FIRST_FRESH_SEED + 200, "garden", "", GARDENS, observe);
    sample_report("different habits in the story's brief trial", runs.figure[KINDS_IN_STORY]);
    sample_report("different habits", runs.figure[KINDS]);
    sample_report("ways of life with a habit", runs.figure[WAYS]);
    sample_report("different habits in the twin", runs.figure[KINDS_IN_TWIN]);
    sample_report("hours until shoals are plain", runs.figure[SHOALS_AT]);
    for (uint32_t row = 0; row < habit_row_count; row++)
        report(habit_rows[row].name, runs.figure[FIRST_HABIT + row], 1, 1);
    const uint32_t varied = report("6 habits among 4 ways of life", runs.figure[VARIED], 1, 1);
    const uint32_t quiet = report("at most 1 habit in the twin", runs.figure[KINDS_IN_TWIN], 0, 1);
    const uint32_t two_minds =
        report("one way of life with different habits", runs.figure[TWO_MINDS], 1, 1);
    report("each with a habit that the other lacks", runs.figure[TWO_MINDS_BOTH_WAYS], 1, 1);
    const uint32_t shoals = report("plain shoals within a day", runs.figure[SHOALS_AT], 0, 24);
    assert_true(varied >= 9 && quiet >= 9 && two_minds >= 6 && shoals >= 6);
}
