/*
 * Species whose members have bodies of definite forms. A species has a type: a form and a way of
 * life. Others arise within it all the time. One that takes the place of the type becomes the type,
 * and only one that lasts beside it becomes a new species.
 */
#include "speciation.h"

#include "termarium/world/instruments/roll.h"

#include <stdlib.h>

/* Shares of a trait's range, and degrees. Bodies that are closer than these look alike. */
#define PLAIN_DIFFERENCE 0.25f
#define PLAIN_HUE_DIFFERENCE 40.0f

/* How long another way of life, or another form, must last beside the type. */
enum { WAY_TICKS = 7200, FORM_TICKS = 216000 };
/* A kind has its way of life in the lowest bits, and its form above. */
enum { WAY_BITS = 4, WAY_MASK = (1 << WAY_BITS) - 1 };

typedef struct {
    World *world;
    Roll roll;
    uint64_t *kinds; /* by individual */
    uint32_t *picked[2];
} Survey;

typedef struct {
    uint64_t kind;
    uint32_t members;
} Group;

static bool live_alike(uint64_t kind, uint64_t other) {
    return ((kind ^ other) & WAY_MASK) == 0;
}

/* Those of another way of life than the type's are one group, whatever their forms. */
static uint64_t group_of(const Species *species, uint64_t kind) {
    return live_alike(kind, species->type) ? kind : kind & WAY_MASK;
}

static Members pick(const Survey *survey, const Species *species, uint64_t group, uint32_t *room) {
    const Members all = survey->roll.species[species - survey->world->lineage.species];
    Members picked = {room, 0};
    for (uint32_t member = 0; member < all.count; member++) {
        if (group_of(species, survey->kinds[all.indexes[member]]) == group)
            room[picked.count++] = all.indexes[member];
    }
    return picked;
}

/* The commonest kind among some, or with a species the commonest of its groups but the type. */
static Group commonest(const Survey *survey, Members members, const Species *species) {
    enum { MOST_GROUPS = 64 };
    Group groups[MOST_GROUPS];
    uint32_t count = 0;
    Group best = {0};
    for (uint32_t member = 0; member < members.count; member++) {
        const uint64_t own = survey->kinds[members.indexes[member]];
        const uint64_t kind = species != NULL ? group_of(species, own) : own;
        uint32_t row = 0;
        while (row < count && groups[row].kind != kind)
            row++;
        if (row == MOST_GROUPS || (species != NULL && kind == species->type))
            continue;
        if (row == count)
            groups[count++] = (Group){kind, 0};
        if (++groups[row].members > best.members)
            best = groups[row];
    }
    return best;
}

static bool look_alike(const World *world, Members one, Members other, bool by_hue_too) {
    const Traits traits = world_traits(world);
    float means[2][MAX_TRAITS];
    members_mean_traits(world, one, means[0]);
    members_mean_traits(world, other, means[1]);
    bool alike = true;
    for (uint32_t trait = 0; trait < traits.count; trait++) {
        const Trait *row = &traits.rows[trait];
        const float a = means[0][trait];
        const float b = means[1][trait];
        if (row->is_derived)
            alike &= fabsf(a - b) < PLAIN_DIFFERENCE * (row->high - row->low);
        else if (row->is_blueprint && !row->is_marker)
            alike &= (a > row->low) == (b > row->low);
        else if (by_hue_too && row->is_marker && !row->is_blueprint)
            alike &= fabsf(ring_offset(a, b, 360)) < PLAIN_HUE_DIFFERENCE;
    }
    return alike;
}

static uint64_t root_of(const Lineage *lineage, const Species *species) {
    for (const Species *parent = species; parent != NULL;
         parent = lineage_find(lineage, parent->parent))
        species = parent;
    return species->id;
}

/* Another living species of the same descent, which these could not be told from; or NULL. */
static Species *find_twin(const Survey *survey, const Species *own, Members members,
                          uint64_t kind) {
    const Lineage *lineage = &survey->world->lineage;
    for (Species *other = lineage->species; other < lineage->species + lineage->count; other++) {
        if (other == own || other->type != kind || other->members == 0 ||
            root_of(lineage, other) != root_of(lineage, own))
            continue;
        const Members theirs = pick(survey, other, kind, survey->picked[1]);
        if (theirs.count > 0 && look_alike(survey->world, members, theirs, true))
            return other;
    }
    return NULL;
}

static void assign_all(World *world, Members members, uint64_t species) {
    for (uint32_t member = 0; member < members.count; member++)
        world->kind->species->assign(world, members.indexes[member], species);
}

/* Returns true if anyone changed species, after which the survey is out of date. */
static bool tend_bud(const Survey *survey, Species *species, Members all) {
    World *world = survey->world;
    const Group largest = commonest(survey, all, species);
    Members bud = pick(survey, species, species->bud, survey->picked[0]);
    const bool outranked = largest.members >= ESTABLISHED_MEMBERS && largest.kind != species->bud &&
                           !live_alike(largest.kind, species->type) &&
                           live_alike(species->bud, species->type);
    if (species->bud == species->type || bud.count < ESTABLISHED_MEMBERS || outranked) {
        species->bud = largest.kind;
        species->budded = world->tick;
        return false;
    }
    const bool by_way = !live_alike(species->bud, species->type);
    const uint64_t kind = commonest(survey, bud, NULL).kind;
    const Species *twin = find_twin(survey, species, bud, kind);
    if (twin == NULL && world->tick < species->budded + (by_way ? WAY_TICKS : FORM_TICKS))
        return false;
    const Members rest = pick(survey, species, species->type, survey->picked[1]);
    species->budded = world->tick;
    if (!by_way && look_alike(world, bud, rest, false))
        return false;
    if (twin != NULL)
        assign_all(world, bud, twin->id);
    else
        lineage_split(world, species->id, bud, rest)->type = kind;
    return true;
}

/* A user's name is never given up, and otherwise the older name is kept. */
static bool merge_with_twin(const Survey *survey, Species *species, Members all) {
    const Members typical = pick(survey, species, species->type, survey->picked[0]);
    const Species *twin = find_twin(survey, species, typical, species->type);
    if (twin == NULL || species_is_named(species) ||
        (twin->id > species->id && !species_is_named(twin)))
        return false;
    assign_all(survey->world, all, twin->id);
    lineage_merge(survey->world, species, twin);
    return true;
}

static bool review(const Survey *survey, Species *species) {
    const Members all = survey->roll.species[species - survey->world->lineage.species];
    const uint32_t typical = pick(survey, species, species->type, survey->picked[0]).count;
    if (typical < ESTABLISHED_MEMBERS) {
        const Group leading = commonest(survey, all, NULL);
        species->type = leading.members > 2 * typical ? leading.kind : species->type;
    }
    return merge_with_twin(survey, species, all) ||
           (typical >= ESTABLISHED_MEMBERS && tend_bud(survey, species, all));
}

void speciate_by_form(World *world) {
    const uint32_t population = world->kind->population(world);
    Survey survey = {
        world,
        roll_call(world),
        memory_zeroed(population, sizeof(uint64_t)),
        {memory_zeroed(population, sizeof(uint32_t)), memory_zeroed(population, sizeof(uint32_t))}};
    for (uint32_t index = 0; index < population; index++)
        survey.kinds[index] = world->kind->species->form(world, index) << WAY_BITS |
                              world->kind->individual(world, index).livelihood;
    for (uint32_t row = 0; row < world->lineage.count; row++) {
        if (survey.roll.species[row].count > 0 && review(&survey, &world->lineage.species[row])) {
            roll_free(&survey.roll);
            survey.roll = roll_call(world);
        }
    }
    roll_free(&survey.roll);
    free(survey.kinds);
    free(survey.picked[0]);
    free(survey.picked[1]);
}
