/* Which species has the most members in each kind of place. */
#include "story_private.h"

#include <stdlib.h>

/* A habitat is held with this share of those in it, and this many times as many as the next. */
#define HOLDING_SHARE 0.35
#define HOLDING_MARGIN 1.3

enum { LEAST_HOLDING = 20 };

/* `present` has a count for each row of the lineage. */
static void watch(World *world, const char *place, const uint32_t *present) {
    const Lineage *lineage = &world->lineage;
    uint32_t top = 0;
    uint32_t next = 0;
    uint32_t all = present[0];
    for (uint32_t row = 1; row < lineage->count; row++) {
        next = max_u32(next, min_u32(present[top], present[row]));
        top = present[row] > present[top] ? row : top;
        all += present[row];
    }
    const Species *holder = &lineage->species[top];
    const bool held =
        present[top] >= fmax(fmax(HOLDING_SHARE * all, HOLDING_MARGIN * next), LEAST_HOLDING);
    const Turn turn = story_contest(world, place, held ? holder->id : UNDECIDED, 10 * MINUTE);
    if (!turn.turned || turn.was == NOBODY)
        return;
    const Species *ousted = lineage_find(lineage, turn.was);
    const bool rival = ousted != NULL && species_alive(ousted);
    const float weight =
        WEIGHT_NOTABLE - 10 + 25 * (float)fmin((double)turn.lasted / (8 * HOUR), 1);
    story_add(world, (News){MILESTONE_HABITAT, weight, turn.ago, holder->id, .routine = true},
              "%s takes over %s: it is %.0f%% of all that live there%s%s",
              species_told_name(holder).text, place, 100.0 * present[top] / all,
              rival ? ", and has overtaken " : "", rival ? species_told_name(ousted).text : "");
}

void habitats_watch(World *world) {
    const SpeciesAbility *ability = world->kind->species;
    const size_t rows = world->lineage.count;
    if (ability->habitat_at == NULL || rows == 0 || world->tick < world->kind->narration->settling)
        return;
    uint32_t *present = memory_zeroed(MAX_HABITATS * rows, sizeof *present);
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const Species *species = lineage_find(&world->lineage, one.species);
        if (species != NULL)
            present[ability->habitat_at(world, one.place) * rows +
                    (size_t)(species - world->lineage.species)]++;
    }
    for (uint32_t habitat = 0; habitat < MAX_HABITATS; habitat++) {
        if (ability->habitat_phrases[habitat] != NULL)
            watch(world, ability->habitat_phrases[habitat], present + habitat * rows);
    }
    free(present);
}
