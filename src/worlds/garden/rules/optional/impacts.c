/* A mass extinction that empties whole ways of life, as one by lot does not. */
#include "worlds/garden/rules/life.h"

#include <stdlib.h>

enum { SURVIVORS_IN = 10 };

static const Param params[] = {
    {"impacts", "Extensions", PARAM_COUNTING(0, 100000000, 0, 0),
     .help = "If not 0, the ticks between impacts that spare only the slightest tenth",
     .counts_ticks = true, .added = {VERSION_0_2_0, 0}, .listed_while_on = true},
};

static float bulk_of(const Creatures *all, uint32_t index) {
    return all->gene[GENE_SIZE][index] *
           (1 + all->gene[GENE_SHELL][index] + all->gene[GENE_SPINES][index]);
}

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void strike_when_due(World *world) {
    const uint64_t interval = (uint64_t)world->params.at[P_IMPACTS];
    if (world->tick < interval || world->tick % interval >= garden_stride(world))
        return;
    const Creatures *all = &garden_of(world)->creatures;
    float *bulks = memory_zeroed(all->count + 1, sizeof *bulks);
    for (uint32_t index = 0; index < all->count; index++)
        bulks[index] = bulk_of(all, index);
    qsort(bulks, all->count, sizeof *bulks, ascending);
    const float most = bulks[all->count / SURVIVORS_IN];
    free(bulks);
    for (uint32_t index = all->count; index-- > 0;) {
        if (bulk_of(all, index) > most)
            garden_bury(world, index, DEATH_CATACLYSM);
    }
}

const Rule impacts_rule = {RULE_ROWS(params), .after_deaths = strike_when_due};
