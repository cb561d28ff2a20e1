#include "speciation.h"

#include <stdlib.h>

enum { MOST_SAVED_SPECIES = 1 << 22 };

static const char *const name_parts[3][16] = {
    {"Vel", "Mor", "Cal", "Thal", "Or", "Nyx", "Bry", "Sel", "Ax", "Lum", "Per", "Zos", "Hal",
     "Dro", "Quil", "Fen"},
    {"a", "e", "i", "o", "u", "y", "ara", "eli", "ino", "ora", "ume", "asi", "eno", "ithe", "oca",
     "uri"},
    {"dia", "pod", "rix", "mys", "lla", "nth", "ra", "ptis", "don", "cea", "tes", "nia", "sk",
     "gon", "via", "lus"}};

Label species_name(const Species *species) {
    return species_is_named(species) ? species->given : species_made_up_name(species);
}

Label species_told_name(const Species *species) {
    return label_format("%s%s", species_name(species).text,
                        species->design != NOBODY ? " (designed)" : "");
}

Label species_made_up_name(const Species *species) {
    const uint32_t code = species->name;
    return label_format("%s%s%s", name_parts[0][code >> 8 & 15], name_parts[1][code >> 4 & 15],
                        name_parts[2][code & 15]);
}

/* Stepping by an odd number runs through every name before one comes again. */
static uint32_t name_for(const World *world, uint64_t id) {
    return (uint32_t)((rng_mix(world->seed) + id * 1429) % 4096);
}

Species *lineage_add(World *world, uint64_t parent) {
    Lineage *lineage = &world->lineage;
    lineage->species =
        memory_reserved(lineage->species, &lineage->capacity, lineage->count + 1, sizeof(Species));
    const Species *elder = lineage_find(lineage, parent);
    const uint64_t id = ++lineage->last_id;
    Species *species = &lineage->species[lineage->count++];
    *species = (Species){.id = id,
                         .parent = parent,
                         .born = world->tick,
                         .branched = world->tick,
                         .name = name_for(world, id),
                         .design = elder != NULL ? elder->design : NOBODY};
    given_names_claim(&world->given_names, species);
    return species;
}

uint64_t lineage_found(World *world) {
    return lineage_add(world, NOBODY)->id;
}

Species *lineage_find(const Lineage *lineage, uint64_t id) {
    if (lineage->count == 0)
        return NULL;
    Species *first = lineage->species;
    for (uint32_t left = lineage->count; left > 1; left -= left / 2)
        first += first[left / 2].id <= id ? left / 2 : 0;
    return first->id == id ? first : NULL;
}

uint32_t lineage_count_lasting(const World *world) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < world->lineage.count; index++) {
        const Species *species = &world->lineage.species[index];
        count += species_alive(species) && world->tick - species->born >= LINEAGE_AGE;
    }
    return count;
}

uint64_t lineage_forget(World *world, Species *species) {
    Lineage *lineage = &world->lineage;
    const Species gone = *species;
    const Species *end = lineage->species + --lineage->count;
    uint64_t heir = gone.parent;
    for (; species < end; species++) {
        species[0] = species[1];
        if (species->parent == gone.id) {
            species->parent = gone.parent;
            species->branched = gone.branched;
            heir = species->id;
        }
    }
    return heir;
}

/* 0.1.0 forgot when a line branched: at the latest, when its parent was last seen alive. */
static void infer_history(Lineage *lineage) {
    for (uint32_t row = 0; row < lineage->count; row++) {
        Species *species = &lineage->species[row];
        const Species *parent = lineage_find(lineage, species->parent);
        species->branched = species->born;
        if (parent != NULL && !species_alive(parent) && parent->died <= species->born)
            species->branched = parent->died >= parent->branched + CENSUS_INTERVAL
                                    ? parent->died - CENSUS_INTERVAL
                                    : parent->branched;
        species->sightings = species->members;
        species->diet_total = (double)species->diet * species->members;
    }
}

static void visit_history(Lineage *lineage, uint64_t tick, Archive *archive) {
    const Member members[] = {MEMBER(Species, branched, VALUE_U64, 0, (double)tick),
                              MEMBER(Species, sightings, VALUE_F64, 0, 0x1p100),
                              MEMBER(Species, diet_total, VALUE_F64, 0, 0x1p100)};
    if (archive_has(archive, "branched"))
        archive_structs(archive, members, COUNT_OF(members), lineage->species, sizeof(Species),
                        lineage->count);
    else
        infer_history(lineage);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *parent = lineage_find(lineage, lineage->species[row].parent);
        archive_check(archive, parent == NULL || parent->branched <= lineage->species[row].branched,
                      "branched", "is out of order");
    }
}

void lineage_visit(Lineage *lineage, uint64_t tick, Archive *archive) {
    archive->section = "species";
    archive_values(archive, (RecordSpec){"last_id", VALUE_U64, 0, 0x1p52}, &lineage->last_id, 1);
    const uint32_t count = archive_length(archive, "id", lineage->count, MOST_SAVED_SPECIES);
    if (archive_reading(archive)) {
        lineage->species = memory_zeroed(count, sizeof(Species));
        lineage->count = lineage->capacity = count;
    }
    const double last = (double)lineage->last_id;
    const Member members[] = {MEMBER(Species, id, VALUE_U64, 1, last),
                              MEMBER(Species, parent, VALUE_U64, 0, last),
                              MEMBER(Species, born, VALUE_U64, 0, (double)tick),
                              MEMBER(Species, died, VALUE_U64, 0, (double)tick),
                              MEMBER(Species, name, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Species, members, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Species, peak, VALUE_U32, 0, UINT32_MAX),
                              MEMBER(Species, hunts, VALUE_U32, 0, 1),
                              MEMBER(Species, hue, VALUE_F32, 0, 360),
                              MEMBER(Species, diet, VALUE_F32, 0, 1)};
    archive_structs(archive, members, COUNT_OF(members), lineage->species, sizeof(Species), count);
    for (uint32_t row = 0; row < count; row++) {
        const Species *species = &lineage->species[row];
        archive_check(archive,
                      species->parent < species->id && (row == 0 || species[-1].id < species->id),
                      "id", "is out of order");
    }
    if (count > 0)
        archive_optional(archive, (RecordSpec){"design", VALUE_U64, 0, last},
                         (Fallback){NOBODY, true}, &lineage->species->design, sizeof(Species),
                         count);
    if (count > 0)
        archive_optional(archive, (RecordSpec){"livelihood", VALUE_U32, 0, MAX_LIVELIHOODS - 1},
                         (Fallback){NO_LIVELIHOOD, true}, &lineage->species->livelihood,
                         sizeof(Species), count);
    const Member types[] = {MEMBER(Species, type, VALUE_U64, 0, 0x1p52),
                            MEMBER(Species, bud, VALUE_U64, 0, 0x1p52),
                            MEMBER(Species, budded, VALUE_U64, 0, (double)tick)};
    if (archive_has(archive, "type"))
        archive_structs(archive, types, COUNT_OF(types), lineage->species, sizeof(Species), count);
    visit_history(lineage, tick, archive);
}

void lineage_free(Lineage *lineage) {
    free(lineage->species);
    *lineage = (Lineage){0};
}

typedef struct {
    uint64_t tick;
    uint32_t row;
} Branching;

static int compare_branchings(const void *left, const void *right) {
    const Branching *a = left;
    const Branching *b = right;
    if (a->tick != b->tick)
        return a->tick < b->tick ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

uint32_t *lineage_by_branching(const Lineage *lineage) {
    Branching *branchings = memory_zeroed(lineage->count, sizeof *branchings);
    uint32_t *rows = memory_zeroed(lineage->count, sizeof *rows);
    for (uint32_t row = 0; row < lineage->count; row++)
        branchings[row] = (Branching){lineage->species[row].branched, row};
    qsort(branchings, lineage->count, sizeof *branchings, compare_branchings);
    for (uint32_t place = 0; place < lineage->count; place++)
        rows[place] = branchings[place].row;
    free(branchings);
    return rows;
}

TreeRow *lineage_tree(const Lineage *lineage, uint32_t *rows) {
    /* Children follow their parents, so sizes add up going backwards and rows are dealt forwards.
     */
    struct {
        int32_t size, row, next_free;
    } *nodes = memory_zeroed(lineage->count, sizeof *nodes);
    for (uint32_t index = lineage->count; index-- > 0;) {
        const Species *parent = lineage_find(lineage, lineage->species[index].parent);
        nodes[index].size += nodes[index].size > 0 || species_established(&lineage->species[index]);
        if (parent != NULL)
            nodes[parent - lineage->species].size += nodes[index].size;
    }
    TreeRow *tree = memory_zeroed(lineage->count, sizeof *tree);
    int32_t total = 0;
    uint32_t *order = lineage_by_branching(lineage);
    for (uint32_t place = 0; place < lineage->count; place++) {
        const uint32_t index = order[place];
        const Species *parent = lineage_find(lineage, lineage->species[index].parent);
        if (nodes[index].size == 0)
            continue;
        int32_t row = total;
        int32_t parent_row = -1;
        if (parent == NULL) {
            total += nodes[index].size;
        } else {
            /* The latest child lies nearest its parent, so that no branch crosses another. */
            parent_row = nodes[parent - lineage->species].row;
            row = nodes[parent - lineage->species].next_free -= nodes[index].size;
        }
        nodes[index].row = row;
        nodes[index].next_free = row + nodes[index].size;
        tree[row] = (TreeRow){&lineage->species[index],
                              parent == NULL ? 0 : tree[parent_row].depth + 1, parent_row};
    }
    free(order);
    free(nodes);
    *rows = (uint32_t)total;
    return tree;
}
