#include "termarium/lab/contest.h"

#include "termarium/lab/pool.h"
#include "termarium/world/command.h"
#include "termarium/world/genetics/release.h"

#include <stdlib.h>

/* The genomes drawn from one entrant. Any more founders are copies of these. */
enum { MOST_DRAWS = 64 };

/* Whose each species is. The world's own tree forgets old branches, so it cannot be asked later. */
typedef struct {
    uint8_t *owners; /* by species id: one more than the entrant, or 0 */
    size_t room;
} Descent;

static uint8_t *owner_of(Descent *descent, uint64_t species) {
    if (species >= descent->room) {
        const size_t room = 2 * (size_t)species + 64;
        descent->owners = memory_resized(descent->owners, descent->room, room, 1);
        descent->room = room;
    }
    return &descent->owners[species];
}

static Score take_score(Descent *descent, const World *world) {
    const Lineage *lineage = &world->lineage;
    for (uint32_t row = 0; row < lineage->count; row++) {
        const uint8_t inherited = *owner_of(descent, lineage->species[row].parent);
        if (inherited != 0)
            *owner_of(descent, lineage->species[row].id) = inherited;
    }
    Score score = {.tick = world->tick};
    for (uint32_t index = world->kind->population(world); index-- > 0;) {
        const uint8_t owner = *owner_of(descent, world->kind->individual(world, index).species);
        if (owner != 0)
            score.members[owner - 1]++;
    }
    return score;
}

static bool enter(World *world, Descent *descent, uint32_t entrant, Specimen *specimen,
                  uint32_t copies, Error *error) {
    const WorldKind *kind = world->kind;
    const uint32_t before = kind->population(world);
    const uint32_t held = take_score(descent, world).members[entrant];
    char report[1024];
    if (!world_release(world, &(Specimens){specimen, 1, 1}, (Release){.copies = copies}, report,
                       sizeof report, error))
        return false;
    for (uint32_t index = kind->population(world); index-- > 0;) {
        const uint64_t species = kind->individual(world, index).species;
        if (species != NOBODY && *owner_of(descent, species) == 0)
            *owner_of(descent, species) = (uint8_t)(entrant + 1);
    }
    if (kind->population(world) - before != copies)
        return error_usage(error, "this %s has no room for so many founders; try fewer --copies",
                           kind->name);
    return take_score(descent, world).members[entrant] - held == copies ||
           error_usage(error, "this %s has too few species to tell the entrants apart", kind->name);
}

/* By turns, from an entrant drawn by lot, since a world may favour those that came first. */
static bool found(const Contest *contest, World *world, Descent *descent, Error *error) {
    const uint32_t usual = max_u32(world->kind->population(world) / contest->count, 1);
    const uint32_t copies = contest->copies > 0 ? contest->copies : usual;
    /* Where species never split they are fixed teams, and each release fills one. */
    const uint32_t draws = world_splits_species(world) ? min_u32(copies, MOST_DRAWS) : 1;
    Rng rng = rng_fork((Rng){world->seed}, contest->count);
    command_apply(world, &(Command){.type = COMMAND_CLEAR});
    for (uint32_t draw = 0; draw < draws; draw++) {
        const Part share = engine_part(draw, draws, copies);
        const uint32_t first = rng_below(&rng, contest->count);
        for (uint32_t turn = 0; turn < contest->count; turn++) {
            const uint32_t entrant = (first + turn) % contest->count;
            const Specimens *genomes = &contest->entrants[entrant];
            if (!enter(world, descent, entrant, &genomes->items[rng_below(&rng, genomes->count)],
                       share.end - share.begin, error))
                return false;
        }
    }
    return true;
}

static bool is_decided(const Score *score) {
    uint32_t left = 0;
    for (uint32_t entrant = 0; entrant < MAX_ENTRANTS; entrant++)
        left += score->members[entrant] > 0;
    return left <= 1;
}

bool contest_play(const Contest *contest, World *world, Score *score, Error *error) {
    Descent descent = {0};
    const bool founded = found(contest, world, &descent, error);
    *score = take_score(&descent, world);
    while (founded && world->tick < contest->ticks && !is_decided(score)) {
        world_step(world);
        if (world->tick % CENSUS_INTERVAL == 0 || world->tick == contest->ticks) {
            *score = take_score(&descent, world);
            pool_report((double)world->tick / (double)contest->ticks);
        }
    }
    free(descent.owners);
    return founded;
}
