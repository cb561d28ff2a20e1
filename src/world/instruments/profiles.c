#include "fieldwork.h"
#include "habits.h"

#include "termarium/world/genetics/genome.h"

#include <stdlib.h>
#include <string.h>

static float *form_at(const World *world, const Profiles *profiles, uint32_t row, FormAge age) {
    return profiles->forms + ((size_t)row * FORM_COUNT + age) * world_traits(world).count;
}

static int compare_species(const void *id, const void *profile) {
    const uint64_t wanted = *(const uint64_t *)id;
    const uint64_t found = ((const Profile *)profile)->species;
    return (wanted > found) - (wanted < found);
}

static const Profile *find(const Profiles *profiles, uint64_t species) {
    return profiles->count == 0 ? NULL
                                : bsearch(&species, profiles->rows, profiles->count,
                                          sizeof(Profile), compare_species);
}

const float *profile_form(const World *world, uint64_t species, FormAge age) {
    const Profiles *profiles = &world->profiles;
    const Profile *profile = find(profiles, species);
    return profile != NULL ? form_at(world, profiles, (uint32_t)(profile - profiles->rows), age)
                           : NULL;
}

static bool fetch(const World *world, const Profiles *profiles, uint64_t species,
                  Portrayal *portrayal) {
    const Profile *profile = find(profiles, species);
    portrayal->profile = profile != NULL ? *profile : (Profile){.species = species};
    for (FormAge age = 0; profile != NULL && age < FORM_COUNT; age++)
        memcpy(portrayal->forms[age],
               form_at(world, profiles, (uint32_t)(profile - profiles->rows), age),
               world_traits(world).count * sizeof(float));
    return profile != NULL;
}

/* A species new to the record takes its past from its parent, or else is its own founder. */
static void begin(const World *world, const Profiles *profiles, const Species *species,
                  Portrayal *portrayal) {
    Portrayal parent;
    const bool descends = fetch(world, profiles, species->parent, &parent);
    const Portrayal *source = descends ? &parent : portrayal;
    const FormAge from[] = {
        [FORM_FOUNDER] = descends ? FORM_FOUNDER : FORM_LATEST, [FORM_PARENT] = FORM_LATEST};
    for (FormAge age = 0; age < FORM_LATEST; age++) {
        memcpy(portrayal->forms[age], source->forms[from[age]],
               world_traits(world).count * sizeof(float));
        portrayal->profile.ticks[age] = source->profile.ticks[from[age]];
    }
    portrayal->profile.parent = descends ? species->parent : NOBODY;
}

bool profile_portray(const World *world, uint64_t id, Portrayal *portrayal) {
    const bool recorded = fetch(world, &world->profiles, id, portrayal);
    const Species *species = lineage_find(&world->lineage, id);
    if (species == NULL || !species_alive(species))
        return recorded;
    Roll roll = roll_call(world);
    const Members members = roll.species[species - world->lineage.species];
    if (members.count > 0) {
        fieldwork_observe(world, members, portrayal);
        if (world->kind->species->try_habits == NULL)
            fieldwork_watch_doings(world, members, &portrayal->profile);
        if (!recorded)
            begin(world, &world->profiles, species, portrayal);
    }
    roll_free(&roll);
    return recorded || members.count > 0;
}

static Profiles reserve(const World *world, uint32_t count) {
    return (Profiles){
        memory_zeroed(count, sizeof(Profile)),
        memory_zeroed((size_t)count * FORM_COUNT * world_traits(world).count, sizeof(float)), 0};
}

static void append(const World *world, Profiles *profiles, const Portrayal *portrayal) {
    for (FormAge age = 0; age < FORM_COUNT; age++)
        memcpy(form_at(world, profiles, profiles->count, age), portrayal->forms[age],
               world_traits(world).count * sizeof(float));
    profiles->rows[profiles->count++] = portrayal->profile;
}

/* One species has a turn: the largest, for how long it has waited. */
static void watch_next(World *world, const Roll *roll) {
    Profile *next = NULL;
    Members chosen = {0};
    double most_due = 0;
    for (uint32_t row = 0; row < world->profiles.count; row++) {
        Profile *profile = &world->profiles.rows[row];
        const Members members =
            roll->species[lineage_find(&world->lineage, profile->species) - world->lineage.species];
        const double due = sqrt(members.count) * (double)(world->tick - profile->tried);
        if (members.count >= ESTABLISHED_MEMBERS && due > most_due) {
            most_due = due;
            next = profile;
            chosen = members;
        }
    }
    if (next != NULL)
        fieldwork_watch_doings(world, chosen, next);
}

void profiles_update(World *world) {
    const Lineage *lineage = &world->lineage;
    Roll roll = roll_call(world);
    uint32_t room = 0;
    for (uint32_t row = 0; row < lineage->count; row++)
        room += species_established(&lineage->species[row]);
    Profiles kept = reserve(world, room);
    for (uint32_t row = 0; row < lineage->count; row++) {
        const Species *species = &lineage->species[row];
        if (!species_established(species))
            continue;
        Portrayal portrayal;
        const bool recorded = fetch(world, &world->profiles, species->id, &portrayal);
        /* The last few stragglers do not speak for a species. */
        const bool seen = roll.species[row].count >= (recorded ? ESTABLISHED_MEMBERS : 1);
        if (seen)
            fieldwork_observe(world, roll.species[row], &portrayal);
        /* Its parent has just been observed too, without those who left it. */
        if (seen && !recorded)
            begin(world, &kept, species, &portrayal);
        if (seen || recorded)
            append(world, &kept, &portrayal);
    }
    profiles_free(&world->profiles);
    world->profiles = kept;
    if (world->kind->species->try_habits != NULL)
        habits_review(world);
    else if (world->tick % DOINGS_INTERVAL == 0)
        watch_next(world, &roll);
    roll_free(&roll);
}

/* An array in each profile, as one record. */
static void visit_array(Profiles *profiles, Archive *archive, Member member, size_t length) {
    const size_t bytes = length * value_size(member.spec.type);
    uint8_t *packed = memory_zeroed(profiles->count, bytes);
    for (uint32_t row = 0; row < profiles->count; row++)
        memcpy(packed + row * bytes, (uint8_t *)&profiles->rows[row] + member.offset, bytes);
    archive_values(archive, member.spec, packed, profiles->count * length);
    for (uint32_t row = 0; archive_reading(archive) && row < profiles->count; row++)
        memcpy((uint8_t *)&profiles->rows[row] + member.offset, packed + row * bytes, bytes);
    free(packed);
}

/* A record for each trait and each fate, so that one added later has a value in older saves. */
static void visit_growing_lists(World *world, Archive *archive) {
    Profiles *profiles = &world->profiles;
    const Traits traits = world_traits(world);
    for (uint32_t row = 0; row < traits.count; row++) {
        const Trait *trait = &traits.rows[row];
        archive_optional(
            archive, (RecordSpec){label_format("form.%s", trait->name).text, VALUE_F32, -1e9, 1e9},
            (Fallback){trait_usual(trait), false}, profiles->forms + row,
            traits.count * sizeof(float), (size_t)profiles->count * FORM_COUNT);
        for (size_t form = 0;
             archive_reading(archive) && form < (size_t)profiles->count * FORM_COUNT; form++) {
            float *mean = &profiles->forms[form * traits.count + row];
            *mean = clamp_f(*mean, trait->low, trait->high);
        }
    }
    for (size_t form = 0; archive_reading(archive) && !archive->failed &&
                          form < (size_t)profiles->count * FORM_COUNT;
         form++)
        traits_modernise(world, profiles->forms + form * traits.count);
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        archive_optional(
            archive, (RecordSpec){label_format("fate.%u", cause).text, VALUE_F32, 0, 1},
            (Fallback){0, false}, &profiles->rows->fates[cause], sizeof(Profile), profiles->count);
}

void profiles_visit(World *world, Archive *archive) {
    Profiles *profiles = &world->profiles;
    archive->section = "profile";
    if (archive->failed)
        return;
    if (!archive_has(archive, "species")) {
        profiles_update(world);
        return;
    }
    const uint32_t count = archive_length(archive, "species", profiles->count, UINT32_MAX);
    if (count > 0 && !archive_holds(archive, "range", (uint64_t)count * RANGE_CELLS))
        return;
    if (archive_reading(archive)) {
        *profiles = reserve(world, count);
        profiles->count = count;
    }
    if (count == 0) {
        archive_values(archive, (RecordSpec){"species", VALUE_U64, 0, 0}, NULL, 0);
        return;
    }
    const double now = (double)world->tick;
    const struct {
        Member member;
        size_t length;
    } arrays[] = {{MEMBER(Profile, species, VALUE_U64, 1, 0x1p52), 1},
                  {MEMBER(Profile, parent, VALUE_U64, 0, 0x1p52), 1},
                  {MEMBER(Profile, tried, VALUE_U64, 0, now), 1},
                  {MEMBER(Profile, ticks, VALUE_U64, 0, now), FORM_COUNT},
                  {MEMBER(Profile, range, VALUE_U16, 0, UINT16_MAX), RANGE_CELLS},
                  {MEMBER(Profile, habitats, VALUE_F32, 0, 0x1p40), MAX_HABITATS},
                  {MEMBER(Profile, prey.species, VALUE_U64, 0, 0x1p52), MOST_PARTNERS},
                  {MEMBER(Profile, prey.share, VALUE_F32, 0, 1), MOST_PARTNERS},
                  {MEMBER(Profile, hunters.species, VALUE_U64, 0, 0x1p52), MOST_PARTNERS},
                  {MEMBER(Profile, hunters.share, VALUE_F32, 0, 1), MOST_PARTNERS}};
    for (uint32_t array = 0; array < COUNT_OF(arrays); array++)
        visit_array(profiles, archive, arrays[array].member, arrays[array].length);
    archive_lines(archive, "habits", profiles->rows->habits, HABITS_SIZE, sizeof(Profile), count);
    visit_growing_lists(world, archive);
    for (uint32_t row = 1; row < count; row++)
        archive_check(archive, profiles->rows[row - 1].species < profiles->rows[row].species,
                      "species", "is out of order");
}

void profiles_free(Profiles *profiles) {
    free(profiles->rows);
    free(profiles->forms);
    *profiles = (Profiles){0};
}
