/* New species that last, and lines that take to another diet. */
#include "story_private.h"

#include <stdlib.h>

enum { INTERVAL = 6 * LOOK_INTERVAL, LEAST_MEMBERS = 20 };

/* A species that has just branched off starts from what was known of its parent before that. */
static void inherit(World *world, const Species *species) {
    const bool is_new = world->tick - species->born < INTERVAL && species->parent != NOBODY;
    const Keepsake *parent = is_new ? keepsake_find(world, species->parent, 0, 0) : NULL;
    Keepsake *own =
        parent != NULL && parent->tick > 0 ? keepsake_claim(world, species->id, 0, 0) : NULL;
    if (own == NULL)
        return;
    *own = *parent;
    own->species = species->id;
    own->inherited = 1;
}

static void tell_diet(World *world, const Species *species, Members members,
                      const Keepsake *before) {
    const Way *was = way_numbered(world, before->livelihood);
    const Way *now = way_numbered(world, species->livelihood);
    const Exemplar exemplar = group_exemplar(world, members);
    /* Each turn from one way to another is less of a surprise than the last. */
    Memo *turns = story_memo(world, label_format("turns from %s", was->name).text);
    const uint64_t bit = UINT64_C(1) << species->livelihood;
    const bool known = (turns->holder & bit) != 0;
    turns->holder |= bit;
    const float weight =
        (float)(known ? WEIGHT_NOTABLE : WEIGHT_GREAT - 6) + min_f((float)members.count / 10, 9);
    story_add(world,
              (News){MILESTONE_DIET, weight, world->tick - before->tick, species->id,
                     .before = before->traits, .genes = exemplar.traits, .routine = true},
              "Some %s turn into %s: %s members of %s now %s", was->name, now->name,
              label_count(members.count).text, species_told_name(species).text, now->habit);
}

static void tell_species(World *world, const Species *species, Members members,
                         const Keepsake *before) {
    const Way *way = way_numbered(world, species->livelihood);
    const Exemplar exemplar = group_exemplar(world, members);
    const uint32_t parts = group_parts(world, members);
    const Species *parent = lineage_find(&world->lineage, species->parent);
    const bool direct = parent != NULL && species->branched == species->born;
    const float weight = WEIGHT_NOTABLE + (way != NULL ? 8.0f : -8) +
                         5 * (float)__builtin_popcount(parts ^ before->parts) +
                         min_f((float)members.count / 20, 8);
    story_add(world,
              (News){MILESTONE_SPECIES, weight, world->tick - species->born, species->id,
                     .before = before->traits, .genes = exemplar.traits, .routine = true},
              "A new species, %s: %s %s%s%s%s%s", species_told_name(species).text,
              label_count(members.count).text,
              way != NULL ? way->name : world->kind->narration->who, parts != 0 ? " with " : "",
              parts_listed(world, parts).text, direct ? ". It branched from " : "",
              direct ? species_told_name(parent).text : "");
}

/* `members` are those of it that live in its usual way. */
static void watch(World *world, const Species *species, Members members, Keepsake *keepsake) {
    const bool turned = keepsake->tick > 0 && keepsake->livelihood != species->livelihood &&
                        way_numbered(world, keepsake->livelihood) != NULL &&
                        way_numbered(world, species->livelihood) != NULL;
    /* Those who fill an empty way of life are told of as its return. */
    if (turned && !ways_has_hold(world, way_numbered(world, species->livelihood)))
        return;
    if (turned || keepsake->inherited) {
        const uint64_t since = keepsake->inherited ? species->born : keepsake->tick;
        if (members.count < LEAST_MEMBERS || world->tick - since < 2 * story_patience(world))
            return;
        (turned ? tell_diet : tell_species)(world, species, members, keepsake);
    } else if (!keepsake_is_stale(world, keepsake)) {
        return;
    }
    keepsake->livelihood = species->livelihood;
    keepsake_take(world, keepsake, members);
}

void novelties_watch(World *world) {
    if (world->tick % INTERVAL != 0 || world->tick < world->kind->narration->settling)
        return;
    for (uint32_t row = 0; row < world->lineage.count; row++)
        inherit(world, &world->lineage.species[row]);
    keepsakes_forget_extinct(world);
    Roll roll = roll_call(world);
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        const Species *species = &world->lineage.species[row];
        const Members all = roll.species[row];
        Keepsake *keepsake = all.count > 0 && species_established(species)
                                 ? keepsake_claim(world, species->id, 0, 0)
                                 : NULL;
        if (keepsake == NULL)
            continue;
        const Members members =
            group_within(world, all, (Filter){.way = way_numbered(world, species->livelihood)});
        if (members.count >= ESTABLISHED_MEMBERS && 3 * members.count >= 2 * all.count)
            watch(world, species, members, keepsake);
        free(members.indexes);
    }
    roll_free(&roll);
}
