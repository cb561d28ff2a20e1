/*
 * Released genomes. The rules sort everyone into the grid after each release, and those in one cell
 * keep the order that they had. Many releases in a row reach that same order by a single sort.
 */
#include "soup.h"

#include <stdlib.h>

int32_t soup_rarest_kind(const Bands *bands) {
    uint32_t rarest = 0;
    for (uint32_t kind = 1; kind < bands->count; kind++)
        rarest = bands->members[kind] < bands->members[rarest] ? kind : rarest;
    return (int32_t)rarest;
}

/* Of two sorts in a row into the same cells, the second is enough. */
static void note_grid(Arrivals *arrivals, Point world, uint32_t population) {
    Grid grid = {0};
    grid_lay_out(&grid, world, population);
    const uint32_t count = arrivals->count;
    if (count > 0 && arrivals->grids[count - 1].columns == grid.columns &&
        arrivals->grids[count - 1].rows == grid.rows)
        arrivals->count--;
    arrivals->grids =
        memory_reserved(arrivals->grids, &arrivals->capacity, arrivals->count + 1, sizeof grid);
    arrivals->grids[arrivals->count++] = grid;
}

/* They join the rarest species, as a dropped group does. */
uint64_t soup_put_genome(World *world, const float *genes, const Point *places, uint32_t count,
                         Rng *rng) {
    Soup *soup = soup_of(world);
    Organisms *all = &soup->organisms;
    Arrivals *arrivals = &soup->arrivals;
    if (arrivals->count == 0)
        arrivals->bands = soup_bands(world);
    const int32_t kind = soup_rarest_kind(&arrivals->bands);
    const uint32_t first = all->count;
    for (uint32_t copy = 0; copy < count; copy++)
        soup_add_founder(world, kind, places[copy], rng);
    for (uint32_t index = first; index < all->count; index++) {
        for (SoupGene gene = 0; gene < SOUP_GENE_COUNT; gene++)
            all->gene[gene][index] = genes[gene];
    }
    arrivals->bands.members[kind] += all->count - first;
    note_grid(arrivals, world_span(world), all->count);
    return soup->lineage[kind];
}

typedef struct {
    const Arrivals *arrivals;
    Point place;
    uint32_t index;
} Entry;

/* The latest grid that held both and parted them decides. Failing that, the first to come is first.
 */
static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    const Grid *grids = a->arrivals->grids;
    for (uint32_t stage = a->arrivals->count;
         stage-- > 0 && max_u32(a->index, b->index) < grids[stage].count;) {
        const uint32_t cell_a = grid_cell(&grids[stage], a->place.x, a->place.y);
        const uint32_t cell_b = grid_cell(&grids[stage], b->place.x, b->place.y);
        if (cell_a != cell_b)
            return cell_a < cell_b ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void sort_through_grids(Organisms *all, const Arrivals *arrivals) {
    Entry *entries = memory_zeroed(all->count, sizeof *entries);
    int32_t *order = memory_zeroed(all->count, sizeof *order);
    for (uint32_t index = 0; index < all->count; index++)
        entries[index] = (Entry){arrivals, {all->x[index], all->y[index]}, index};
    qsort(entries, all->count, sizeof *entries, compare_entries);
    for (uint32_t index = 0; index < all->count; index++)
        order[index] = (int32_t)entries[index].index;
    organisms_reorder(all, order, 1);
    free(entries);
    free(order);
}

void soup_settle(World *world) {
    Soup *soup = soup_of(world);
    if (soup->arrivals.count > 1)
        sort_through_grids(&soup->organisms, &soup->arrivals);
    free(soup->arrivals.grids);
    soup->arrivals = (Arrivals){0};
    soup_arrange(world);
}
