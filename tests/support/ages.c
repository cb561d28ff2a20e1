#include "ages.h"

#include "worlds/garden/rules/optional/lot.h"
#include "worlds/garden/study/trial.h"

#include "termarium/lab/contest.h"
#include "termarium/lab/plan.h"
#include "termarium/store/saves/zoo.h"

Specimens living_of(const World *world) {
    Specimens living = {0};
    specimens_take_living(world, &living, &(Error){0});
    return living;
}

double tournament_share(const World *arena, Specimens first, Specimens second, uint32_t rounds) {
    const Contest contest = {{first, second}, .count = 2, .ticks = 5000};
    Recipe recipe = world_recipe(arena);
    double total = 0;
    for (uint32_t round = 1; round <= rounds; round++) {
        recipe.seed = seed_for_run(arena->seed, round);
        World *world = world_create(&recipe, arena->engine);
        Score score = {0};
        const bool played = contest_play(&contest, world, &score, &(Error){0});
        total += played ? (double)score.members[0] / (score.members[0] + score.members[1]) : NAN;
        world_destroy(world);
    }
    return total / rounds;
}

void keep_in_step(World *twin, const World *world) {
    const Garden *own = garden_of(twin);
    const Garden *garden = garden_of(world);
    const uint64_t had = own->creatures.count + own->deaths;
    const uint64_t due = garden->creatures.count + garden->deaths;
    Rng rng = world_rng(world, PURPOSE_ASSAY, 1);
    lot_draw(twin, due > had ? due - had : 0, garden->deaths - own->deaths, &rng);
}

static void note_nothing(const World *copy, uint32_t index, void *findings) {
    (void)copy, (void)index, (void)findings;
}

double altered_share(const World *world, uint64_t plan, Alteration *alter, const void *context) {
    /* No species splits in a trial, so its number can mark a line. */
    enum { BYSTANDER, ALTERED, UNALTERED, GROUPS };
    const Creatures *originals = &garden_of(world)->creatures;
    double descendants[GROUPS] = {0};
    for (uint32_t half = 0; half < 2; half++) {
        Rng rng = world_rng(world, PURPOSE_ASSAY, half);
        Trial *trial = trial_of_everyone(world, &rng);
        const Creatures *all = &trial->garden.creatures;
        for (uint32_t index = 0, chosen = 0; index < originals->count; index++) {
            const bool takes_part = plan == 0 || originals->plan[index] == plan;
            all->species[index] = !takes_part            ? BYSTANDER
                                  : chosen++ % 2 == half ? ALTERED
                                                         : UNALTERED;
            if (all->species[index] != ALTERED)
                continue;
            alter(&trial->world, index, context, &rng);
            garden_build_body(&trial->world, index);
        }
        trial_run(trial, &(Experiment){.ticks = 5000, .stakes = STAKES_LIFE, .note = note_nothing},
                  NULL);
        for (uint32_t index = 0; index < all->count; index++)
            descendants[all->species[index]]++;
        trial_close(trial);
    }
    return descendants[ALTERED] / (descendants[ALTERED] + descendants[UNALTERED]);
}
