/* Young are decided by their parents and a number, so a litter can be shown before one is picked.
 */
#include "aquarium.h"

#include <inttypes.h>

static void note_parent(Pedigree *young, uint32_t which, const Pedigree *parent) {
    young->forebears[which] = parent->name;
    young->forebears[2 + 2 * which] = parent->forebears[0];
    young->forebears[3 + 2 * which] = parent->forebears[1];
    young->generation = max_u32(young->generation, min_u32(parent->generation, UINT32_MAX - 1) + 1);
}

void breed_young(const World *world, const Fish *first, const Fish *second, Pedigree *young,
                 Rng *rng) {
    *young = (Pedigree){0};
    note_parent(young, 0, &first->pedigree);
    note_parent(young, 1, &second->pedigree);
    genes_cross(young, first->pedigree.genes, second->pedigree.genes, rng);
    genes_mutate(young, world_param(world, P_MUTATION_RATE), rng);
}

static void clone(const Pedigree *parent, Pedigree *young) {
    *young = (Pedigree){0};
    note_parent(young, 0, parent);
    for (FishGene gene = 0; gene < GENE_COUNT; gene++) {
        young->genes[gene] = parent->genes[gene];
        young->origins[gene] = ORIGIN_FIRST_PARENT;
    }
}

Fish *tank_require_fish(const World *world, const char **text, Error *error) {
    const Label word = text_next_word(text);
    uint64_t id = NOBODY;
    if (word.text[0] != '#' || !text_to_u64(word.text + 1, &id)) {
        error_usage(error, "expected a fish's number, such as #3, not '%s'", word.text);
        return NULL;
    }
    Fish *fish = tank_find_fish(world, id);
    if (fish == NULL)
        error_usage(error, "there is no fish #%" PRIu64 " in the tank", id);
    return fish;
}

static bool take_pick(const char **text, uint64_t *pick, Rng *rng, Error *error) {
    const Label word = text_next_word(text);
    if (word.text[0] != '\0' && !text_to_u64(word.text, pick))
        return error_usage(error, "expected a whole number to pick the young by, not '%s'",
                           word.text);
    *rng = rng_fork(*rng, *pick);
    return true;
}

bool breed_preview(const World *world, uint32_t tool, const char *text, Pedigree *young,
                   Error *error) {
    const Fish *parents[2] = {NULL, NULL};
    Rng rng = rng_fork((Rng){world->seed}, tool);
    for (uint32_t which = 0; which < aquarium_tools[tool].subjects; which++) {
        parents[which] = tank_require_fish(world, &text, error);
        if (parents[which] == NULL)
            return false;
        rng = rng_fork(rng, parents[which]->id);
    }
    /* With no number, each use gives another. */
    uint64_t pick = tank_seen(world)->last_id;
    if (!take_pick(&text, &pick, &rng, error))
        return false;
    if (parents[1] != NULL) {
        if (parents[0] == parents[1])
            return error_usage(error, "it takes two different fish to breed");
        breed_young(world, parents[0], parents[1], young, &rng);
    } else if (parents[0] != NULL) {
        clone(&parents[0]->pedigree, young);
        genes_mutate(young, world_param(world, P_VARIANT_RATE), &rng);
    } else {
        *young = (Pedigree){0};
        genes_from_wild(young, &rng);
    }
    while (*text != '\0') {
        if (!take_pick(&text, &pick, &rng, error))
            return false;
        genes_mutate(young, world_param(world, P_VARIANT_RATE), &rng);
        young->generation += young->generation < UINT32_MAX;
    }
    young->name = name_invent(pick, &rng);
    return true;
}
