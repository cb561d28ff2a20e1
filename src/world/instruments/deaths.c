#include "termarium/world/world.h"

#include <stdlib.h>
#include <string.h>

/* At each census. */
#define TOLL_KEPT 0.98093f
#define LIGHTEST_TOLL 0.05f
_Static_assert(TOLL_HALF_LIFE == 36 * CENSUS_INTERVAL, "TOLL_KEPT is the 36th root of a half");

const char *death_violence(DeathCause cause) {
    static const char *const words[DEATH_CAUSE_COUNT] = {[DEATH_EATEN] = "eaten",
                                                         [DEATH_SWALLOWED] = "swallowed",
                                                         [DEATH_CRUSHED] = "crushed",
                                                         [DEATH_DRAINED] = "drained"};
    return words[cause];
}

static bool comes_before(const Toll *a, const Toll *b) {
    if (a->species != b->species)
        return a->species < b->species;
    return a->killer != b->killer ? a->killer < b->killer : a->cause < b->cause;
}

/* Where it is, or would go. */
static uint32_t row_for(const Deaths *deaths, const Toll *toll) {
    uint32_t low = 0;
    for (uint32_t high = deaths->toll_count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        if (comes_before(&deaths->tolls[middle], toll))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Returns the row that it had. */
static uint32_t forget_lightest(Deaths *deaths) {
    Toll *tolls = deaths->tolls;
    uint32_t lightest = 0;
    for (uint32_t row = 1; row < deaths->toll_count; row++)
        lightest = tolls[row].deaths < tolls[lightest].deaths ? row : lightest;
    memmove(tolls + lightest, tolls + lightest + 1,
            (--deaths->toll_count - lightest) * sizeof *tolls);
    return lightest;
}

static void add_toll(Deaths *deaths, Toll toll) {
    Toll *tolls = deaths->tolls;
    uint32_t row = row_for(deaths, &toll);
    if (row < deaths->toll_count && !comes_before(&toll, &tolls[row])) {
        tolls[row].deaths += toll.deaths;
        return;
    }
    if (deaths->toll_count == MOST_TOLLS && forget_lightest(deaths) < row)
        row--;
    memmove(tolls + row + 1, tolls + row, (deaths->toll_count++ - row) * sizeof *tolls);
    tolls[row] = toll;
}

static void record(World *world, const Death *death, uint32_t index) {
    Deaths *deaths = &world->deaths;
    family_note_death(world, death, index);
    deaths->recent[deaths->reported++ % RECENT_DEATHS] = *death;
    deaths->totals.by[death->cause]++;
    add_toll(deaths, (Toll){death->victim.species, death->killer.species, death->cause, 1});
}

void deaths_note_kill(World *world, uint32_t victim, uint32_t killer) {
    Deaths *deaths = &world->deaths;
    const SpeciesAbility *ability = world->kind->species;
    const DeathCause cause = ability != NULL && ability->kills_by != NULL
                                 ? (DeathCause)ability->kills_by(world, killer)
                                 : DEATH_EATEN;
    const Death death = {world->tick, cause, world->kind->individual(world, victim),
                         world->kind->individual(world, killer)};
    if (victim >= deaths->eaten_capacity) {
        const uint32_t capacity = victim + victim / 2 + 64;
        deaths->eaten =
            memory_resized(deaths->eaten, deaths->eaten_capacity, capacity, sizeof *deaths->eaten);
        deaths->eaten_capacity = capacity;
    }
    deaths->eaten[victim] = death.victim.id;
    record(world, &death, victim);
}

void deaths_note(World *world, uint32_t index, DeathCause cause) {
    const Deaths *deaths = &world->deaths;
    const Individual victim = world->kind->individual(world, index);
    if (index >= deaths->eaten_capacity || deaths->eaten[index] != victim.id)
        record(world, &(Death){.tick = world->tick, .cause = cause, .victim = victim}, index);
}

DeathCounts deaths_since(const World *world, uint64_t tick) {
    const uint64_t latest = world->tick / CENSUS_INTERVAL;
    const uint64_t asked = tick / CENSUS_INTERVAL;
    const uint64_t back = asked > latest ? 0 : latest - asked;
    const uint64_t census = latest - (back < COUNTED_CENSUSES ? back : COUNTED_CENSUSES - 1);
    DeathCounts counts = world->deaths.totals;
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++)
        counts.by[cause] -= world->deaths.at_census[census % COUNTED_CENSUSES].by[cause];
    return counts;
}

const Toll *deaths_heaviest_toll(const Deaths *deaths, uint64_t species) {
    const Toll *heaviest = NULL;
    for (const Toll *toll = deaths->tolls + row_for(deaths, &(Toll){.species = species});
         toll < deaths->tolls + deaths->toll_count && toll->species == species; toll++) {
        if (heaviest == NULL || toll->deaths > heaviest->deaths)
            heaviest = toll;
    }
    return heaviest;
}

Sentence deaths_manner(const World *world, uint64_t species, const char *opening) {
    static const char *const ways[DEATH_CAUSE_COUNT] = {[DEATH_EATEN] = "were eaten",
                                                        [DEATH_STARVED] = "starved",
                                                        [DEATH_OLD_AGE] =
                                                            "died old, with too few young",
                                                        [DEATH_CATACLYSM] = "died in a cataclysm",
                                                        [DEATH_REMOVED] = "were removed",
                                                        [DEATH_SWALLOWED] = "were swallowed",
                                                        [DEATH_CRUSHED] = "were crushed",
                                                        [DEATH_DRAINED] = "were drained",
                                                        [DEATH_BY_LOT] = "died by lot"};
    const Deaths *deaths = &world->deaths;
    float by_cause[DEATH_CAUSE_COUNT] = {0};
    float total = 0;
    for (const Toll *toll = deaths->tolls; toll < deaths->tolls + deaths->toll_count; toll++) {
        by_cause[toll->cause] += toll->species == species ? toll->deaths : 0;
        total += toll->species == species ? toll->deaths : 0;
    }
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        if (by_cause[cause] <= total / 2)
            continue;
        const Toll *heaviest = deaths_heaviest_toll(deaths, species);
        const Species *killer =
            heaviest->deaths > total / 2 ? lineage_find(&world->lineage, heaviest->killer) : NULL;
        return sentence_format("%s %s%s%s", opening, ways[cause], killer != NULL ? " by " : "",
                               killer != NULL ? species_told_name(killer).text : "");
    }
    return (Sentence){{0}};
}

void deaths_age(Deaths *deaths, uint64_t tick) {
    deaths->at_census[tick / CENSUS_INTERVAL % COUNTED_CENSUSES] = deaths->totals;
    uint32_t kept = 0;
    for (uint32_t row = 0; row < deaths->toll_count; row++) {
        deaths->tolls[kept] = deaths->tolls[row];
        deaths->tolls[kept].deaths *= TOLL_KEPT;
        kept += deaths->tolls[kept].deaths >= LIGHTEST_TOLL;
    }
    deaths->toll_count = kept;
}

/* Records for each cause, so that one added later starts from nothing in an older save. */
static void visit_counts(Deaths *deaths, Archive *archive) {
    const Fallback none = {0, true};
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        uint64_t *total = &deaths->totals.by[cause];
        archive_optional(archive,
                         (RecordSpec){label_format("total.%u", cause).text, VALUE_U64, 0, 0x1p52},
                         none, total, sizeof *total, 1);
        archive_optional(
            archive,
            (RecordSpec){label_format("census.%u", cause).text, VALUE_U64, 0, (double)*total}, none,
            &deaths->at_census[0].by[cause], sizeof(DeathCounts), COUNTED_CENSUSES);
    }
}

void deaths_visit(Deaths *deaths, Archive *archive) {
    archive->section = "death";
    visit_counts(deaths, archive);
    if (archive_reading(archive) ? !archive_has(archive, "species") : deaths->toll_count == 0)
        return;
    const Member members[] = {MEMBER(Toll, species, VALUE_U64, 0, 0x1p52),
                              MEMBER(Toll, killer, VALUE_U64, 0, 0x1p52),
                              MEMBER(Toll, cause, VALUE_U32, 0, DEATH_CAUSE_COUNT - 1),
                              MEMBER(Toll, deaths, VALUE_F32, LIGHTEST_TOLL, 0x1p30)};
    deaths->toll_count = archive_length(archive, "species", deaths->toll_count, MOST_TOLLS);
    archive_structs(archive, members, COUNT_OF(members), deaths->tolls, sizeof(Toll),
                    deaths->toll_count);
    for (uint32_t row = 1; row < deaths->toll_count; row++)
        archive_check(archive, comes_before(&deaths->tolls[row - 1], &deaths->tolls[row]),
                      "species", "is out of order");
}

void deaths_free(Deaths *deaths) {
    free(deaths->eaten);
}
