#include "organisms.h"

#include "termarium/world/columns.h"

#include <stdlib.h>

#define COLUMN(member, name, type, low, high)                                                      \
    { {name, type, low, high}, .offset = offsetof(Organisms, member) }

static const Column kept_columns[] = {
    COLUMN(id, "id", VALUE_U64, 1, 0x1p63),
    COLUMN(kind, "kind", VALUE_U32, 0, SOUP_MAX_SPECIES - 1),
    COLUMN(age, "age", VALUE_U32, 0, 1e9),
    COLUMN(generation, "generation", VALUE_U32, 0, UINT32_MAX),
    COLUMN(children, "children", VALUE_U32, 0, UINT32_MAX),
    COLUMN(kills, "kills", VALUE_U32, 0, UINT32_MAX),
    {{"after_parent", VALUE_U32, 0, UINT32_MAX},
     offsetof(Organisms, after_parent),
     .fallback = {0, true},
     .is_species = true},
    COLUMN(x, "x", VALUE_F32, 0, 1e6),
    COLUMN(y, "y", VALUE_F32, 0, 1e6),
    COLUMN(vx, "vx", VALUE_F32, -20, 20),
    COLUMN(vy, "vy", VALUE_F32, -20, 20),
    COLUMN(whim, "whim", VALUE_F32, 0, 1),
    COLUMN(energy, "energy", VALUE_F32, 0, 1e9),
    COLUMN(size, "size", VALUE_F32, 0.1, 40),
    COLUMN(gene[GENE_SPEED], "speed", VALUE_F32, GENE_LOW, GENE_HIGH),
    COLUMN(gene[GENE_AGGRESSION], "aggression", VALUE_F32, GENE_LOW, GENE_HIGH),
    COLUMN(gene[GENE_EFFICIENCY], "efficiency", VALUE_F32, GENE_LOW, GENE_HIGH),
    COLUMN(gene[GENE_PERCEPTION], "perception", VALUE_F32, GENE_LOW, GENE_HIGH),
};

/* Between ticks these are the spares for reordering. */
static const Column scratch_columns[] = {
    COLUMN(spare_ids, NULL, VALUE_U64, 0, 0), COLUMN(ax, NULL, VALUE_F32, 0, 0),
    COLUMN(ay, NULL, VALUE_F32, 0, 0),        COLUMN(kin, NULL, VALUE_F32, 0, 0),
    COLUMN(prey, NULL, VALUE_U32, 0, 0),      COLUMN(pellet, NULL, VALUE_U32, 0, 0),
    COLUMN(diners, NULL, VALUE_U32, 0, 0),
};

static const ColumnTable kept = {kept_columns, COUNT_OF(kept_columns)};
static const ColumnTable scratch = {scratch_columns, COUNT_OF(scratch_columns)};

static void reserve(Organisms *all, uint32_t count) {
    if (count + MAX_LANES <= all->capacity)
        return;
    const uint32_t capacity = round_up(count + count / 4 + MAX_LANES, MAX_LANES);
    columns_resize(kept, all, all->capacity, capacity);
    columns_resize(scratch, all, all->capacity, capacity);
    all->due =
        memory_resized(all->due, all->capacity / MAX_LANES, capacity / MAX_LANES, sizeof *all->due);
    all->capacity = capacity;
}

void organisms_free(Organisms *all) {
    columns_free(kept, all);
    columns_free(scratch, all);
    free(all->due);
    *all = (Organisms){0};
}

uint32_t organisms_add(Organisms *all) {
    reserve(all, all->count + 1);
    columns_clear_row(kept, all, all->count);
    return all->count++;
}

void organisms_remove(Organisms *all, uint32_t index) {
    columns_copy_row(kept, all, index, all, --all->count);
}

void organisms_reorder(Organisms *all, const int32_t *order, uint32_t threads) {
    columns_reorder(kept, scratch, all, order, all->count, threads);
}

void organisms_visit(Organisms *all, Point world, uint32_t species, Archive *archive) {
    archive->section = "organism";
    const uint32_t count = archive_length(archive, "id", all->count, SOUP_MAX_POPULATION);
    if (!archive_holds(archive, "x", count) || !archive_holds(archive, "y", count))
        return;
    reserve(all, count);
    all->count = count;
    columns_visit(kept, all, count, archive);
    for (uint32_t index = 0; archive_reading(archive) && index < count; index++) {
        archive_check(archive, all->x[index] < world.x && all->y[index] < world.y, "x",
                      "puts an organism outside the world");
        archive_check(archive, (uint32_t)all->kind[index] < species, "kind",
                      "names a species that this soup lacks");
    }
}
