#include "ages.h"

#include "termarium/lab/contest.h"
#include "termarium/lab/plan.h"
#include "termarium/store/saves/zoo.h"

#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float median_size(const Creatures *all, bool hunters) {
    float *sizes = memory_zeroed(all->count + 1, sizeof *sizes);
    uint32_t count = 0;
    for (uint32_t index = 0; index < all->count; index++) {
        if (creature_is_predator(all, index) == hunters)
            sizes[count++] = all->gene[GENE_SIZE][index];
    }
    qsort(sizes, count, sizeof *sizes, ascending);
    const float median = sizes[count / 2];
    free(sizes);
    return median;
}

double hunter_size_ratio(const World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    const float grazers = median_size(all, false);
    return grazers > 0 ? median_size(all, true) / grazers : 0;
}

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
