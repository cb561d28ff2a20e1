#include "termarium/world/removal.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    uint64_t *items;
    uint32_t count, capacity;
} Ids;

void removal_list_members(const World *world, uint64_t species, Buffer *text) {
    for (uint32_t index = 0; index < world_creatures(world); index++) {
        const Individual one = world->kind->individual(world, index);
        if (one.species == species)
            buffer_format(text, " #%" PRIu64, one.id);
    }
}

static int compare_ids(const void *left, const void *right) {
    const uint64_t *a = left;
    const uint64_t *b = right;
    return (*a > *b) - (*a < *b);
}

static bool read_ids(const char *text, Ids *ids, Error *error) {
    do {
        const Label word = text_next_word(&text);
        ids->items =
            memory_reserved(ids->items, &ids->capacity, ids->count + 1, sizeof *ids->items);
        if (word.text[0] != '#' || !text_to_u64(word.text + 1, &ids->items[ids->count++]))
            return error_usage(error, "remove takes ids such as #12, not '%s'", word.text);
    } while (*text != '\0');
    qsort(ids->items, ids->count, sizeof *ids->items, compare_ids);
    return true;
}

bool removal_apply(World *world, const char *text, Names ways,
                   uint32_t (*way_of)(const World *world, uint32_t index),
                   void (*take_out)(World *world, uint32_t index), Error *error) {
    const bool by_way = *text != '#' && ways.count > 0;
    Ids ids = {0};
    uint32_t way = 0;
    if (by_way ? !names_require(ways, "way of life", text, &way, error)
               : !read_ids(text, &ids, error)) {
        free(ids.items);
        return false;
    }
    uint32_t removed = 0;
    uint64_t species = NOBODY;
    bool one_species = !by_way;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        if (by_way ? way_of(world, index) != way
                   : bsearch(&one.id, ids.items, ids.count, sizeof one.id, compare_ids) == NULL)
            continue;
        one_species &= removed++ == 0 || one.species == species;
        species = one.species;
        take_out(world, index);
    }
    free(ids.items);
    const Species *record = one_species ? lineage_find(&world->lineage, species) : NULL;
    if (removed > 0)
        chronicle_add(world, EVENT_INTERVENTION, record != NULL ? species : NOBODY,
                      "Removed by your hand: %s of the %s", label_count(removed).text,
                      by_way ? names_at(ways, way)
                      : record != NULL
                          ? sentence_format("species %s", species_name(record).text).text
                          : "living");
    return true;
}
