#include "fieldwork.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIED = 5 };

static uint32_t range_cell(const World *world, Point place) {
    const Point span = world_span(world);
    const int32_t x = clamp_i32((int32_t)(place.x / span.x * RANGE_COLUMNS), 0, RANGE_COLUMNS - 1);
    const int32_t y = clamp_i32((int32_t)(place.y / span.y * RANGE_ROWS), 0, RANGE_ROWS - 1);
    return (uint32_t)(y * RANGE_COLUMNS + x);
}

static void note_whereabouts(const World *world, Members members, Profile *profile) {
    /* A sighting counts for several, so that it can fade by whole numbers. */
    enum { SIGHTING = 8 };
    const SpeciesAbility *ability = world->kind->species;
    for (uint32_t cell = 0; cell < RANGE_CELLS; cell++)
        profile->range[cell] = (uint16_t)(profile->range[cell] * 3 / 4);
    for (uint32_t habitat = 0; habitat < MAX_HABITATS; habitat++)
        profile->habitats[habitat] = floorf(profile->habitats[habitat] * 3 / 4);
    for (uint32_t member = 0; member < members.count; member++) {
        const Point place = world->kind->individual(world, members.indexes[member]).place;
        uint16_t *cell = &profile->range[range_cell(world, place)];
        *cell = (uint16_t)min_u32(*cell + SIGHTING, UINT16_MAX);
        if (ability->habitat_at != NULL)
            profile->habitats[ability->habitat_at(world, place)] += SIGHTING;
    }
}

static void rank_partner(Partners *partners, uint64_t species, float deaths) {
    for (uint32_t place = 0; place < MOST_PARTNERS; place++) {
        if (deaths > partners->share[place]) {
            const uint64_t passed = partners->species[place];
            const float fewer = partners->share[place];
            partners->species[place] = species;
            partners->share[place] = deaths;
            species = passed;
            deaths = fewer;
        }
    }
}

static void to_shares(float *parts, uint32_t count, float whole) {
    for (uint32_t part = 0; whole > 0 && part < count; part++)
        parts[part] = min_f(parts[part] / whole, 1);
}

/* A killer that kills in several ways has a toll for each, side by side. 0 for all but the first.
 */
static float kills_in_all(const Deaths *deaths, const Toll *first) {
    const bool continues = first > deaths->tolls && first[-1].species == first->species &&
                           first[-1].killer == first->killer;
    float kills = 0;
    for (const Toll *toll = first; !continues && toll < deaths->tolls + deaths->toll_count &&
                                   toll->species == first->species && toll->killer == first->killer;
         toll++)
        kills += toll->deaths;
    return kills;
}

static void note_deaths(const Deaths *deaths, Profile *profile) {
    profile->prey = profile->hunters = (Partners){0};
    memset(profile->fates, 0, sizeof profile->fates);
    float kills = 0;
    float losses = 0;
    float killed = 0;
    for (const Toll *toll = deaths->tolls; toll < deaths->tolls + deaths->toll_count; toll++) {
        if (toll->killer == profile->species) {
            rank_partner(&profile->prey, toll->species, kills_in_all(deaths, toll));
            kills += toll->deaths;
        }
        if (toll->species != profile->species)
            continue;
        if (death_violence(toll->cause) != NULL) {
            rank_partner(&profile->hunters, toll->killer, kills_in_all(deaths, toll));
            killed += toll->deaths;
        }
        profile->fates[toll->cause] += toll->deaths;
        losses += toll->deaths;
    }
    to_shares(profile->prey.share, MOST_PARTNERS, kills);
    to_shares(profile->hunters.share, MOST_PARTNERS, killed);
    to_shares(profile->fates, DEATH_CAUSE_COUNT, losses);
}

/* Riders seldom kill, so their prey are those whom they are riding now. */
static void note_hosts(const World *world, Members members, Profile *profile) {
    const Lineage *lineage = &world->lineage;
    float *rides = memory_zeroed(lineage->count, sizeof *rides);
    float all = 0;
    for (uint32_t member = 0; member < members.count; member++) {
        const Species *host =
            lineage_find(lineage, world->kind->individual(world, members.indexes[member]).host);
        if (host != NULL) {
            rides[host - lineage->species]++;
            all++;
        }
    }
    profile->prey = (Partners){0};
    for (uint32_t row = 0; row < lineage->count; row++)
        rank_partner(&profile->prey, lineage->species[row].id, rides[row]);
    to_shares(profile->prey.share, MOST_PARTNERS, all);
    free(rides);
}

void fieldwork_observe(const World *world, Members members, Portrayal *portrayal) {
    members_mean_traits(world, members, portrayal->forms[FORM_LATEST]);
    portrayal->profile.ticks[FORM_LATEST] = world->tick;
    note_whereabouts(world, members, &portrayal->profile);
    note_deaths(&world->deaths, &portrayal->profile);
    const Livelihood *way = world_livelihood(
        world, lineage_find(&world->lineage, portrayal->profile.species)->livelihood);
    if (way != NULL && way->rides)
        note_hosts(world, members, &portrayal->profile);
}

void profile_add_habit(Profile *profile, const char *phrase) {
    const size_t used = strlen(profile->habits);
    if (used + 2 + strlen(phrase) < HABITS_SIZE)
        text_append(profile->habits, HABITS_SIZE, "%s%s", used > 0 ? ", " : "", phrase);
}

void fieldwork_watch_doings(const World *world, Members members, Profile *profile) {
    const uint32_t tried = min_u32(members.count, MOST_TRIED);
    Inspection *inspection = memory_zeroed(1, sizeof *inspection);
    NameList habits = {0};
    uint32_t votes[MOST_TRIED * MAX_HABITS] = {0};
    for (uint32_t turn = 0; turn < tried; turn++) {
        const uint64_t member = (uint64_t)members.count * (2 * turn + 1) / 2 / tried;
        memset(inspection, 0, sizeof *inspection);
        world->kind->genomes->inspect(world, members.indexes[member], inspection);
        for (uint32_t habit = 0, row = 0; habit < inspection->habit_count; habit++) {
            name_list_add(&habits, inspection->habits[habit]);
            names_find(name_list_names(&habits), inspection->habits[habit], &row);
            votes[row]++;
        }
    }
    profile->tried = world->tick;
    profile->habits[0] = '\0';
    for (uint32_t row = 0; row < habits.count; row++) {
        if (2 * votes[row] > tried)
            profile_add_habit(profile, habits.items[row]);
    }
    name_list_free(&habits);
    free(inspection);
}
