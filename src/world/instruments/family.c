#include "termarium/base/names.h"
#include "termarium/base/ticks.h"
#include "termarium/world/world.h"

static void ring_add(KinRing *ring, uint64_t id) {
    if (id != NOBODY)
        ring->ids[ring->added++ % REMEMBERED_KIN] = id;
}

static bool ring_holds(const KinRing *ring, uint64_t id) {
    bool held = false;
    for (uint32_t slot = 0; slot < REMEMBERED_KIN; slot++)
        held |= ring->ids[slot] == id;
    return held && id != NOBODY;
}

static void take_up(Family *family, const Individual *one) {
    family->id = one->id;
    family->parent = one->parent;
    family->lives++;
    family->lost_children = (KinRing){0};
    ring_add(&family->relatives, one->id);
    ring_add(&family->relatives, one->parent);
}

static void begin_with(Family *family, const Individual *one) {
    *family = (Family){
        .passings = family->passings, .last = family->last, .first_generation = one->generation};
    take_up(family, one);
}

void family_follow(World *world, uint64_t id) {
    uint32_t index = 0;
    if (id == world->family.id)
        return;
    const Individual one = world_find(world, id, &index) ? world->kind->individual(world, index)
                                                         : (Individual){.id = NOBODY};
    begin_with(&world->family, &one);
}

void family_note_death(World *world, const Death *death, uint32_t index) {
    Family *family = &world->family;
    const Individual *victim = &death->victim;
    if (family->id == NOBODY)
        return;
    if (victim->id == family->id) {
        family->last = (Passing){*death, .name = world_name_at(world, index)};
        family->bereaved = true;
    }
    /* The dead are remembered only where they may link it to someone living. */
    if (victim->children > 0 && victim->parent == family->id)
        ring_add(&family->lost_children, victim->id);
    if (victim->children > 0 && ring_holds(&family->relatives, victim->parent))
        ring_add(&family->relatives, victim->id);
}

static Kinship kinship_of(const Family *family, const Individual *one) {
    const Death *death = &family->last.death;
    if (one->parent == family->id)
        return KIN_CHILD;
    if (ring_holds(&family->lost_children, one->parent))
        return KIN_GRANDCHILD;
    if (one->parent == family->parent && one->parent != NOBODY)
        return KIN_SIBLING;
    if (one->id == family->parent)
        return KIN_PARENT;
    if (ring_holds(&family->relatives, one->parent))
        return KIN_RELATIVE;
    if (one->species == death->victim.species && one->species != NOBODY)
        return KIN_SPECIES;
    return one->id == death->killer.id ? KIN_KILLER : KIN_STRANGER;
}

/* Among equally close kin, one with young keeps the family going; and the nearer, the better. */
static float prospects(const World *world, const Individual *one, Point grave) {
    const Point span = world_span(world);
    const float across = ring_offset(grave.x, one->place.x, span.x);
    const float down = ring_offset(grave.y, one->place.y, span.y);
    return (one->children > 0 ? 4.0f : 1.0f) / (1 + sqrtf(across * across + down * down));
}

void family_pass_on(World *world) {
    Family *family = &world->family;
    if (!family->bereaved)
        return;
    Individual heir = {.id = NOBODY};
    Kinship closest = KIN_STRANGER;
    float best = 0;
    for (uint32_t index = world_creatures(world); index-- > 0;) {
        const Individual one = world->kind->individual(world, index);
        const Kinship kinship = kinship_of(family, &one);
        if (kinship > closest)
            continue;
        const float promise = prospects(world, &one, family->last.death.victim.place);
        if (kinship < closest || promise > best) {
            heir = one;
            closest = kinship;
            best = promise;
        }
    }
    family->bereaved = false;
    family->passings++;
    family->last.heir = closest;
    (closest < KIN_SPECIES ? take_up : begin_with)(family, &heir);
}

/* With its species, unless that has the same name. */
static Sentence full_name(const World *world, Label name, uint64_t id) {
    const Species *species = lineage_find(&world->lineage, id);
    if (species == NULL || name_equal(species_name(species).text, name.text))
        return sentence_format("%s", name.text);
    return sentence_format("%s the %s", name.text, species_name(species).text);
}

Sentence passing_describe(const World *world, const Passing *passing) {
    static const char *const ends[DEATH_CAUSE_COUNT] = {[DEATH_STARVED] = "starved",
                                                        [DEATH_OLD_AGE] = "died of old age",
                                                        [DEATH_CATACLYSM] = "died in the cataclysm",
                                                        [DEATH_REMOVED] = "was removed",
                                                        [DEATH_BY_LOT] = "died by lot"};
    const Death *death = &passing->death;
    const Individual *victim = &death->victim;
    Sentence told = full_name(world, passing->name, victim->species);
    if (death_violence(death->cause) != NULL)
        text_append(
            told.text, sizeof told.text, " was %s by %s", death_violence(death->cause),
            full_name(world, world_name_of(world, death->killer.id), death->killer.species).text);
    else
        text_append(told.text, sizeof told.text, " %s", ends[death->cause]);
    text_append(told.text, sizeof told.text, " after %s", label_time(victim->age).text);
    if (victim->kills > 0)
        text_append(told.text, sizeof told.text, "%s %s kill%s",
                    victim->children > 0 ? "," : " and", label_count(victim->kills).text,
                    victim->kills == 1 ? "" : "s");
    if (victim->children > 0)
        text_append(told.text, sizeof told.text, " and %s young",
                    label_count(victim->children).text);
    return told;
}
