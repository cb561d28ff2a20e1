/* The count of each species' members, and what follows from it: extinction, splitting and pruning.
 */
#include "speciation.h"

#include "termarium/base/ticks.h"

#include <stdlib.h>

enum { MOST_EXTINCT = 160, SPLITTING_INTERVAL = 5 * CENSUS_INTERVAL, SETTLING_AGE = 1500 };

uint32_t lineage_count_living(const World *world) {
    Roll roll = roll_call(world);
    uint32_t count = 0;
    for (uint32_t row = 0; row < world->lineage.count; row++)
        count += roll.species[row].count > 0;
    roll_free(&roll);
    return count;
}

static void count_members(World *world) {
    Lineage *lineage = &world->lineage;
    struct {
        float first_hue, hue_offsets, diets;
        uint32_t ways[MAX_LIVELIHOODS], commonest;
    } *sums = memory_zeroed(lineage->count, sizeof *sums);
    for (uint32_t index = 0; index < lineage->count; index++)
        lineage->species[index].members = 0;
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        Species *species = lineage_find(lineage, one.species);
        if (species == NULL)
            continue;
        const ptrdiff_t row = species - lineage->species;
        if (species->members++ == 0)
            sums[row].first_hue = one.hue;
        sums[row].hue_offsets += ring_offset(sums[row].first_hue, one.hue, 360);
        sums[row].diets += one.diet;
        if (++sums[row].ways[one.livelihood] > sums[row].ways[sums[row].commonest])
            sums[row].commonest = one.livelihood;
    }
    for (uint32_t row = 0; row < lineage->count; row++) {
        Species *species = &lineage->species[row];
        if (species->members > 0) {
            species->peak = max_u32(species->peak, species->members);
            species->hue =
                wrap_f(sums[row].first_hue + sums[row].hue_offsets / (float)species->members, 360);
            species->diet = min_f(sums[row].diets / (float)species->members, 1);
            if (2 * species->members >= min_u32(species->peak, ESTABLISHED_MEMBERS) ||
                species->livelihood == NO_LIVELIHOOD)
                species->livelihood = sums[row].commonest;
        }
    }
    free(sums);
}

static void note_fortunes(World *world, Species *species) {
    const uint64_t age = world->tick - species->born;
    species->sightings += species->members;
    species->diet_total += (double)species->diet * species->members;
    if (species->members == 0) {
        species->died = world->tick;
        if (species->sightings > 0)
            species->diet = min_f((float)(species->diet_total / species->sightings), 1);
        if (species_established(species) && (species->parent != NOBODY || age >= SETTLING_AGE)) {
            chronicle_add(world, EVENT_SPECIES_LOST, species->id, "%s dies out after %s",
                          species_told_name(species).text, label_time(age).text);
        }
    } else if (species->hunts) {
        species->hunts = species->diet > 0.3f;
    } else if (species->diet > 0.55f && species->members >= ESTABLISHED_MEMBERS &&
               world->tick >= SETTLING_AGE) {
        species->hunts = true;
        const bool first = world->chronicle.totals[EVENT_PREDATORS] == 0;
        chronicle_add(world, EVENT_PREDATORS, species->id, "%s%s now lives mainly on prey",
                      first ? "The first predators: " : "", species_told_name(species).text);
    }
}

static uint32_t count_children(const Lineage *lineage, const Species *species) {
    uint32_t children = 0;
    for (const Species *later = species + 1; later < lineage->species + lineage->count; later++)
        children += later->parent == species->id;
    return children;
}

/* The extinct species that mattered least, for how long ago it was. Forks in the tree are kept. */
static Species *least_memorable(const World *world) {
    const Lineage *lineage = &world->lineage;
    Species *least = NULL;
    double lowest = INFINITY;
    for (Species *species = lineage->species; species < lineage->species + lineage->count;
         species++) {
        const double weight = (double)species->peak * (double)(species->died - species->born + 1) /
                              (double)(world->tick - species->died + LINEAGE_AGE);
        if (!species_alive(species) && !species_is_named(species) && weight < lowest &&
            count_children(lineage, species) < 2) {
            lowest = weight;
            least = species;
        }
    }
    return least;
}

static void prune(World *world) {
    Lineage *lineage = &world->lineage;
    uint32_t kept = 0;
    uint32_t extinct = 0;
    /* Only established species split, so those dropped here have no children. */
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species species = lineage->species[row];
        if (species_alive(&species) || species_established(&species) ||
            species_is_named(&species)) {
            lineage->species[kept++] = species;
            extinct += !species_alive(&species);
        }
    }
    lineage->count = kept;
    for (Species *least = NULL; extinct > MOST_EXTINCT && (least = least_memorable(world));
         extinct--) {
        const uint64_t id = least->id;
        abundance_merge(&world->abundance, id, lineage_forget(world, least));
    }
}

void lineage_census(World *world) {
    count_members(world);
    if (world->tick == 0)
        return;
    if (world->tick % SPLITTING_INTERVAL == 0 && world_splits_species(world)) {
        const SpeciesAbility *ability = world->kind->species;
        const bool has_forms = ability->form != NULL && world->kind->population(world) > 0 &&
                               ability->form(world, 0) != 0;
        (has_forms ? speciate_by_form : speciate_by_clusters)(world);
        count_members(world);
    }
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        if (species_alive(&world->lineage.species[row]))
            note_fortunes(world, &world->lineage.species[row]);
    }
    prune(world);
}
