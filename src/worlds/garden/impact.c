/* A mass extinction that empties whole ways of life, as one by lot does not. */
#include "garden.h"

#include <stdlib.h>

enum { SURVIVORS_IN = 10 };

static float bulk_of(const Creatures *all, uint32_t index) {
    return all->gene[GENE_SIZE][index] *
           (1 + all->gene[GENE_SHELL][index] + all->gene[GENE_SPINES][index]);
}

static int ascending(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

void garden_suffer_impact(World *world) {
    const Creatures *all = &garden_of(world)->creatures;
    float *bulks = memory_zeroed(all->count + 1, sizeof *bulks);
    for (uint32_t index = 0; index < all->count; index++)
        bulks[index] = bulk_of(all, index);
    qsort(bulks, all->count, sizeof *bulks, ascending);
    const float most = bulks[all->count / SURVIVORS_IN];
    free(bulks);
    for (uint32_t index = all->count; index-- > 0;) {
        if (bulk_of(all, index) > most) {
            deaths_note(world, index, DEATH_CATACLYSM);
            garden_bury(world, index);
        }
    }
}
