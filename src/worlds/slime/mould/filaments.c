#include "filaments.h"

#include "worlds/slime/tables.h"

#include "termarium/world/columns.h"

#define COLUMN(member)                                                                             \
    { {#member, VALUE_U16, 0, UINT16_MAX}, .offset = offsetof(Filaments, member) }

static const Column columns[] = {COLUMN(x),      COLUMN(y),      COLUMN(heading),
                                 COLUMN(next_x), COLUMN(next_y), COLUMN(urge)};
static const ColumnTable every = {columns, COUNT_OF(columns)};
static const ColumnTable kept = {columns, 3};

static void reserve(Filaments *all, uint32_t count) {
    if (count <= all->capacity && all->capacity > 0)
        return;
    const uint32_t capacity = round_up(count + count / 4 + 1, FILAMENT_BLOCK);
    columns_resize(every, all, all->capacity, capacity);
    all->capacity = capacity;
}

void filaments_add(Filaments *all, uint16_t x, uint16_t y, Rng *rng) {
    if (all->count == SLIME_MAX_AGENTS)
        return;
    reserve(all, all->count + 1);
    all->x[all->count] = x;
    all->y[all->count] = y;
    all->heading[all->count++] = (uint16_t)rng_next(rng);
}

void filaments_remove(Filaments *all, uint32_t index) {
    columns_copy_row(kept, all, index, all, --all->count);
}

void filaments_visit(Filaments *all, Archive *archive) {
    archive->section = "filament";
    all->count = archive_length(archive, "x", all->count, SLIME_MAX_AGENTS);
    reserve(all, all->count);
    columns_visit(kept, all, all->count, archive);
}

void filaments_free(Filaments *all) {
    columns_free(every, all);
}
