#include "creatures.h"

#include "brain_records.h"
#include "terrain.h"

#include "tables.h"

#include "termarium/world/columns.h"

#include <stdlib.h>

/* Each gene's range, and its value while no rule reads it: 0 for those that one always does. */
#define BODY_GENES(GENE)                                                                           \
    GENE(GENE_HUE, "hue", "hue", 0, 360, 0)                                                        \
    GENE(GENE_SIZE, "size", "size", LEAST_SIZE, 20, 0)                                             \
    GENE(GENE_SENSE_DIST, "sense_dist", "antenna", 18, 80, 0)                                      \
    GENE(GENE_SENSE_SPREAD, "sense_spread", "spread", 0.15f, 1.3f, 0)                              \
    GENE(GENE_MAX_SPEED, "max_speed", "sprint", 0.6f, 2.8f, 1.7f)                                  \
    GENE(GENE_FREQ, "freq", "clock", 0.02f, 0.32f, 0)                                              \
    GENE(GENE_ARMS, "arms", "arms", 2, 8, 0)                                                       \
    GENE(GENE_JAWS, "jaws", "jaws", 0, 1, 0)                                                       \
    GENE(GENE_LONGEVITY, "longevity", "life", 0.1f, 2, 1)                                          \
    GENE(GENE_PALATE, "palate", "palate", 0, 1, 0)                                                 \
    GENE(GENE_FINS, "fins", "fins", 0, 1, 0.5f)                                                    \
    GENE(GENE_SHELL, "shell", "shell", 0, 1, 0)                                                    \
    GENE(GENE_SPINES, "spines", "spines", 0, 1, 0)                                                 \
    GENE(GENE_LEARNING, "learning", "learns", 0, 1, 0)

#define GENE_TRAIT(id, name, brief, low, high, dormant)                                            \
    [id] = {name,                                                                                  \
            brief,                                                                                 \
            low,                                                                                   \
            high,                                                                                  \
            .is_marker = (id) == GENE_HUE,                                                         \
            .shape = (id) >= GENE_JAWS ? TRAIT_CONTINUOUS : TRAIT_PLAIN,                           \
            .usual = (dormant)},
const Trait body_traits[BODY_GENE_COUNT] = {BODY_GENES(GENE_TRAIT)};

#define COLUMN(member, name, type, low, high)                                                      \
    { {name, type, low, high}, .offset = offsetof(Creatures, member) }
#define GENE_COLUMN(id, name, brief, low, high, dormant)                                           \
    {{name, VALUE_F32, low, high},                                                                 \
     offsetof(Creatures, gene[id]),                                                                \
     .fallback = {dormant, (id) > GENE_PALATE}},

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
    COLUMN(pain, "pain", VALUE_F32, 0, 1),
    COLUMN(diet, "diet", VALUE_F32, 0, 1),
    COLUMN(meals, "meals", VALUE_F32, 0, 100),
    {{"home", VALUE_U32, 0, HABITAT_COUNT - 1}, offsetof(Creatures, home), .fallback.added = true},
    {{"digesting", VALUE_U32, 0, 1e6}, offsetof(Creatures, digesting), .fallback.added = true},
    {{"lit", VALUE_F32, 0, 1}, offsetof(Creatures, lit), .fallback.added = true},
    {{"bloom_aversion", VALUE_F32, 0, 1},
     offsetof(Creatures, aversion[FOOD_BLOOM]),
     .fallback.added = true},
    {{"weed_aversion", VALUE_F32, 0, 1},
     offsetof(Creatures, aversion[FOOD_WEED]),
     .fallback.added = true},
    BODY_GENES(GENE_COLUMN)};

#define FLOATS(member) COLUMN(member, NULL, VALUE_F32, 0, 0)
#define WORDS(member) COLUMN(member, NULL, VALUE_U32, 0, 0)

static const Column derived_columns[] = {WORDS(links),    FLOATS(mass),      FLOATS(antenna),
                                         FLOATS(lookout), FLOATS(top_speed), FLOATS(power),
                                         FLOATS(agility), FLOATS(resting),   FLOATS(mouth),
                                         FLOATS(girth),   FLOATS(gape)};

static const Column scratch_columns[] = {
    WORDS(nearest[0]), WORDS(nearest[1]),    WORDS(nearest[2]),     WORDS(threat),
    WORDS(prey),       WORDS(cell),          WORDS(intents),        FLOATS(gap),
    FLOATS(mouthful),  FLOATS(prey_is_kin),  FLOATS(grazes),        FLOATS(taken[0]),
    FLOATS(taken[1]),  FLOATS(crowd.weight), FLOATS(crowd.x),       FLOATS(crowd.y),
    FLOATS(crowd.vx),  FLOATS(crowd.vy),     FLOATS(lights.weight), FLOATS(lights.x),
    FLOATS(lights.y),  FLOATS(lights.vx),    FLOATS(lights.vy),     WORDS(roots),
    WORDS(ration),     FLOATS(benefit)};

static const ColumnTable kept = {kept_columns, COUNT_OF(kept_columns)};
static const ColumnTable derived = {derived_columns, COUNT_OF(derived_columns)};
static const ColumnTable scratch = {scratch_columns, COUNT_OF(scratch_columns)};

static void reserve(Creatures *creatures, uint32_t count) {
    if (count <= creatures->capacity)
        return;
    const uint32_t capacity = round_up(count + count / 4, 4 * MAX_LANES);
    columns_resize(kept, creatures, creatures->capacity, capacity);
    columns_resize(derived, creatures, creatures->capacity, capacity);
    columns_resize(scratch, creatures, creatures->capacity, capacity);
    bank_resize(&creatures->weights, creatures->capacity, capacity);
    bank_resize(&creatures->signals, creatures->capacity, capacity);
    if (creatures->shape->plan.grows) {
        creatures->shortlists =
            memory_resized(creatures->shortlists, creatures->capacity / MAX_LANES,
                           capacity / MAX_LANES, sizeof *creatures->shortlists);
    }
    creatures->capacity = capacity;
}

void creatures_init(Creatures *creatures, const BrainShape *shape) {
    *creatures = (Creatures){
        .shape = shape, .weights.width = shape->weight_width, .signals.width = shape->signal_width};
    reserve(creatures, 1);
}

void creatures_free(Creatures *creatures) {
    columns_free(kept, creatures);
    columns_free(derived, creatures);
    columns_free(scratch, creatures);
    free(creatures->weights.values);
    free(creatures->signals.values);
    free(creatures->shortlists);
    *creatures = (Creatures){0};
}

uint32_t creatures_add(Creatures *creatures) {
    reserve(creatures, creatures->count + 1);
    const uint32_t index = creatures->count++;
    columns_clear_row(kept, creatures, index);
    bank_clear_row(creatures->signals, index);
    return index;
}

void creatures_copy(Creatures *to, uint32_t to_index, const Creatures *from, uint32_t from_index) {
    columns_copy_row(kept, to, to_index, from, from_index);
    columns_copy_row(derived, to, to_index, from, from_index);
    bank_copy_row(to->weights, to_index, from->weights, from_index);
    bank_copy_row(to->signals, to_index, from->signals, from_index);
    if (to->shortlists != NULL)
        shortlist_copy(to->shortlists, to_index, from->shortlists, from_index, to->shape);
}

void creatures_remove(Creatures *creatures, uint32_t index) {
    creatures_copy(creatures, index, creatures, --creatures->count);
}

void creatures_visit(Creatures *creatures, const BrainShape *shape, Point world, Archive *archive) {
    archive->section = "creature";
    const uint32_t count = archive_length(archive, "id", creatures->count, GARDEN_MAX_POPULATION);
    if (!archive_check(archive,
                       archive_length(archive, "weights", UINT32_MAX, UINT32_MAX) / HIDDEN_UNITS >=
                           count,
                       "weights", "is too short"))
        return;
    reserve(creatures, count);
    creatures->count = count;
    columns_visit(kept, creatures, count, archive);
    brains_visit(shape, creatures->weights, creatures->signals, count, archive);
    for (uint32_t index = 0; index < count; index++) {
        archive_check(archive, creatures->x[index] < world.x && creatures->y[index] < world.y, "x",
                      "puts a creature outside the world");
    }
}
