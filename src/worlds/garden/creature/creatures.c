#include "creatures.h"

#include "worlds/garden/brain/brain_records.h"
#include "worlds/garden/water/terrain.h"

#include <stdlib.h>

#define COLUMN(member, name, type, low, high)                                                      \
    { {name, type, low, high}, .offset = offsetof(Creatures, member) }

static const Column kept_columns[] = {
    COLUMN(id, "id", VALUE_U64, 1, 0x1p63),
    COLUMN(parent[0], "parent", VALUE_U64, 0, 0x1p63),
    COLUMN(parent[1], "other_parent", VALUE_U64, 0, 0x1p63),
    {{"species", VALUE_U64, 0, 0x1p52}, offsetof(Creatures, species), .is_species = true},
    COLUMN(generation, "generation", VALUE_U32, 0, UINT32_MAX),
    COLUMN(children, "children", VALUE_U32, 0, UINT32_MAX),
    COLUMN(kills, "kills", VALUE_U32, 0, UINT32_MAX),
    COLUMN(age, "age", VALUE_U32, 0, 1e9),
    COLUMN(rest, "rest", VALUE_U32, 0, 1e6),
    COLUMN(x, "x", VALUE_F32, 0, 1e6),
    COLUMN(y, "y", VALUE_F32, 0, 1e6),
    COLUMN(vx, "vx", VALUE_F32, -3, 3),
    COLUMN(vy, "vy", VALUE_F32, -3, 3),
    COLUMN(heading, "heading", VALUE_F32, 0, 1),
    COLUMN(phase, "phase", VALUE_F32, 0, 1),
    COLUMN(energy, "energy", VALUE_F32, 0, ENERGY_LIMIT),
    COLUMN(diet, "diet", VALUE_F32, 0, 1),
    COLUMN(meals, "meals", VALUE_F32, 0, 100),
    {{"home", VALUE_U32, 0, HABITAT_COUNT - 1}, offsetof(Creatures, home), .fallback.added = true},
    {{"digesting", VALUE_U32, 0, 1e6}, offsetof(Creatures, digesting), .fallback.added = true},
};

#define FLOATS(member) COLUMN(member, NULL, VALUE_F32, 0, 0)
#define WORDS(member) COLUMN(member, NULL, VALUE_U32, 0, 0)

static const Column derived_columns[] = {WORDS(links),
                                         FLOATS(mass),
                                         FLOATS(antenna),
                                         FLOATS(lookout),
                                         FLOATS(top_speed),
                                         FLOATS(power),
                                         FLOATS(agility),
                                         FLOATS(resting),
                                         FLOATS(mouth),
                                         FLOATS(girth[WEAPON_JAW]),
                                         FLOATS(gape[WEAPON_JAW])};

static const Column scratch_columns[] = {
    WORDS(nearest[0]),      WORDS(nearest[1]),    WORDS(nearest[2]),
    WORDS(threat),          WORDS(prey),          WORDS(cell),
    WORDS(intents),         FLOATS(gap),          FLOATS(mouthful),
    FLOATS(speed),          FLOATS(taken[0]),     FLOATS(taken[1]),
    WORDS(roots),           WORDS(ration),        FLOATS(benefit),
    FLOATS(facing_cos),     FLOATS(facing_sin),   WORDS(tips[LEFT]),
    WORDS(tips[MIDDLE]),    WORDS(tips[RIGHT]),   FLOATS(top_speed_factor),
    FLOATS(resting_factor), FLOATS(upkeep_factor)};

static ColumnTable table_of(const Creatures *creatures, ColumnKind kind) {
    return (ColumnTable){creatures->columns[kind], creatures->column_counts[kind]};
}

static void reserve(Creatures *creatures, uint32_t count) {
    if (count <= creatures->capacity)
        return;
    const uint32_t capacity = round_up(count + count / 4, 4 * MAX_LANES);
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        columns_resize(table_of(creatures, kind), creatures, creatures->capacity, capacity);
    bank_resize(&creatures->weights, creatures->capacity, capacity);
    bank_resize(&creatures->signals, creatures->capacity, capacity);
    if (creatures->shape->grows) {
        creatures->shortlists =
            memory_resized(creatures->shortlists, creatures->capacity / MAX_LANES,
                           capacity / MAX_LANES, sizeof *creatures->shortlists);
    }
    creatures->capacity = capacity;
}

void creatures_add_column(Creatures *creatures, ColumnKind kind, Column column) {
    creatures->columns[kind][creatures->column_counts[kind]++] = column;
    columns_resize((ColumnTable){&column, 1}, creatures, 0, creatures->capacity);
}

void creatures_init(Creatures *creatures, const BrainShape *shape, const Genes *genes) {
    static const ColumnTable common[COLUMN_KINDS] = {{kept_columns, COUNT_OF(kept_columns)},
                                                     {derived_columns, COUNT_OF(derived_columns)},
                                                     {scratch_columns, COUNT_OF(scratch_columns)}};
    *creatures = (Creatures){.shape = shape,
                             .genes = genes,
                             .weights.width = shape->weight_width,
                             .signals.width = shape->signal_width};
    reserve(creatures, 1);
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        for (uint32_t row = 0; row < common[kind].count; row++)
            creatures_add_column(creatures, kind, common[kind].rows[row]);
    }
    const Trait *traits[BODY_GENE_COUNT] = {0};
    for (uint32_t row = 0; row < genes->count; row++)
        traits[genes->rows[row]->gene] = &genes->rows[row]->trait;
    for (BodyGene gene = 0; gene < BODY_GENE_COUNT; gene++) {
        const Trait trait = traits[gene] != NULL ? *traits[gene] : (Trait){0};
        creatures_add_column(creatures, traits[gene] != NULL ? COLUMNS_KEPT : COLUMNS_SCRATCH,
                             (Column){{trait.name, VALUE_F32, trait.low, trait.high},
                                      offsetof(Creatures, gene) + gene * sizeof(float *),
                                      .fallback.value = trait.usual});
    }
}

void creatures_free(Creatures *creatures) {
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        columns_free(table_of(creatures, kind), creatures);
    free(creatures->weights.values);
    free(creatures->signals.values);
    free(creatures->shortlists);
    *creatures = (Creatures){0};
}

uint32_t creatures_add(Creatures *creatures) {
    reserve(creatures, creatures->count + 1);
    const uint32_t index = creatures->count++;
    columns_clear_row(table_of(creatures, COLUMNS_KEPT), creatures, index);
    bank_clear_row(creatures->signals, index);
    return index;
}

void creatures_copy(Creatures *to, uint32_t to_index, const Creatures *from, uint32_t from_index) {
    columns_copy_row(table_of(to, COLUMNS_KEPT), to, to_index, from, from_index);
    columns_copy_row(table_of(to, COLUMNS_DERIVED), to, to_index, from, from_index);
    bank_copy_row(to->weights, to_index, from->weights, from_index);
    bank_copy_row(to->signals, to_index, from->signals, from_index);
    if (to->shortlists != NULL)
        shortlist_copy(to->shortlists, to_index, from->shortlists, from_index, to->shape);
}

void creatures_remove(Creatures *creatures, uint32_t index) {
    creatures_copy(creatures, index, creatures, --creatures->count);
}

/* Nobody both rides and is ridden, so nobody can be its own host. */
static bool are_paired(const int32_t *ones, const int32_t *others, uint32_t index, uint32_t count) {
    const uint32_t other = (uint32_t)ones[index];
    return other == 0 ||
           (other <= count && others[other - 1] == (int32_t)index + 1 && others[index] == 0);
}

void creatures_visit(Creatures *creatures, Point world, Archive *archive) {
    archive->section = "creature";
    const uint32_t count = archive_length(archive, "id", creatures->count, GARDEN_MAX_POPULATION);
    if (!archive_check(archive,
                       archive_length(archive, "weights", UINT32_MAX, UINT32_MAX) / HIDDEN_UNITS >=
                           count,
                       "weights", "is too short"))
        return;
    reserve(creatures, count);
    creatures->count = count;
    columns_visit(table_of(creatures, COLUMNS_KEPT), creatures, count, archive);
    brains_visit(creatures->shape, creatures->weights, creatures->signals, count, archive);
    for (uint32_t index = 0; index < count; index++) {
        archive_check(archive, creatures->x[index] < world.x && creatures->y[index] < world.y, "x",
                      "puts a creature outside the world");
        if (creatures->host != NULL && !archive->failed)
            archive_check(archive,
                          are_paired(creatures->host, creatures->rider, index, count) &&
                              are_paired(creatures->rider, creatures->host, index, count),
                          "host", "does not match its rider");
    }
}
