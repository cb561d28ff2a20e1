/* Whether an era's name is true of its span. */
#include "claim.h"

#include "worlds/aquarium/aquarium.h"

#include <string.h>

enum { HUNTERS = 3, CRUSHERS = 4 };

typedef struct {
    const Ledger *ledger;
    const char *name; /* after "The " and any ordinal */
    uint64_t species; /* that it is named after, or NOBODY */
} Times;

static bool is_called(const Times *times, const char *opening) {
    return strncmp(times->name, opening, strlen(opening)) == 0;
}

static bool is_hard(const Ledger *ledger, const Look *look) {
    enum { MEMORY = 60 * MINUTE / LOOK_INTERVAL };
    uint32_t most = ledger->counts[0].population;
    for (const Look *past = look; past >= ledger->looks && past + MEMORY > look; past--)
        most = max_u32(most, past->members[EVERYONE]);
    return 4 * look->members[EVERYONE] < 3 * most;
}

static bool holds_of_species(const Times *times, const Look *look) {
    static const char *const counts[] = {"none", "one",    "two",   "three", "four",
                                         "five", "six",    "seven", "eight", "nine",
                                         "ten",  "eleven", "twelve"};
    const Sighting first = ledger_largest(times->ledger, look, NOBODY);
    const Sighting second = ledger_largest(times->ledger, look, first.species);
    const uint32_t own = ledger_sighting(times->ledger, look, times->species).members;
    const uint32_t all = look->members[EVERYONE];
    if (is_called(times, "reign of "))
        return 2 * own > all;
    /* While two are neck and neck, either may name the age. */
    if (times->species != NOBODY)
        return 5 * own >= 4 * first.members &&
               (is_called(times, "age of ") ||
                look->members[HUNTERS] + look->members[CRUSHERS] == 0);
    return is_called(times, "silence")      ? all == 0
           : is_called(times, "hard times") ? is_hard(times->ledger, look)
           : is_called(times, "scramble")   ? look->lines > 10
           : is_called(times, "time of rivals")
               ? 2 * first.members < 3 * second.members || 5 * first.members < all
           : is_called(times, "duel")
               ? look->sightings == 2
               : look->sightings < COUNT_OF(counts) &&
                     is_called(times,
                               label_format("age of the %s species", counts[look->sightings]).text);
}

static bool holds_of_mould(const Times *times, const Look *look) {
    const bool joined = look->crumbs >= 2 && look->joined == look->crumbs;
    return is_called(times, look->crumbs < 2       ? "wandering"
                            : !joined              ? "search"
                            : look->length > 1.8f  ? "web"
                            : look->length < 1.25f ? "lean network"
                                                   : "network");
}

static bool holds_of_tank(const Times *times, const Look *look) {
    const uint32_t all = look->members[EVERYONE];
    const char *tail = fish_traits[G_CAUDAL_SHAPE].choices[look->tail];
    return is_called(times, "empty tank")               ? all == 0
           : is_called(times, "age of the wild-caught") ? 2 * look->wild >= all
           : is_called(times, "age of mixed tails")
               ? 3 * look->wearers < 2 * all || look->wearers < 6
               : 2 * look->wearers > all &&
                     is_called(times, label_format("age of %s tails", tail).text);
}

static bool holds(const World *world, const Times *times, const Look *look) {
    return world->kind->species != NULL   ? holds_of_species(times, look)
           : world->kind->genomes != NULL ? holds_of_tank(times, look)
                                          : holds_of_mould(times, look);
}

static Times times_of(const Ledger *ledger, const Era *era) {
    Times times = {ledger, era_bare_name(era), NOBODY};
    for (uint32_t id = 1; id < ledger->account_count; id++) {
        const Account *account = &ledger->accounts[id];
        const bool lived =
            account->peak > 0 && account->first <= era->to && account->last >= era->from;
        const char *mark = ledger_is_designed(ledger, id) ? DESIGN_MARK : "";
        if (lived &&
            (text_ends_with(times.name,
                            sentence_format(" of %s%s", account->name.text, mark).text) ||
             text_ends_with(times.name,
                            sentence_format(" of %s%s", account->made_up_name.text, mark).text)))
            times.species = id;
    }
    return times;
}

const char *era_bare_name(const Era *era) {
    static const char *const ordinals[] = {"second ", "third ",   "fourth ", "fifth ",
                                           "sixth ",  "seventh ", "eighth "};
    const char *name = era->name.text + strlen("The ");
    for (uint32_t row = 0; row < COUNT_OF(ordinals); row++) {
        if (strncmp(name, ordinals[row], strlen(ordinals[row])) == 0)
            return name + strlen(ordinals[row]);
    }
    return name;
}

const char *era_fault(const World *world, const Ledger *ledger, const Era *era, bool is_open) {
    const Times times = times_of(ledger, era);
    const Look *first = ledger_look(ledger, era->from);
    const Look *end = ledger_look(ledger, era->to) + is_open;
    uint64_t held = 0;
    for (const Look *look = first; look < end; look++) {
        held += holds(world, &times, look);
        if (times.species != NOBODY && ledger_sighting(ledger, look, times.species).members == 0)
            return "its namesake was not alive throughout";
    }
    /* The latest may have changed already, and be waiting to see whether that lasts. */
    const uint64_t waiting = is_open ? 10 * MINUTE / LOOK_INTERVAL : 1;
    return 2 * (held + waiting) >= (uint64_t)(end - first) ? NULL
                                                           : "it was so for under half of it";
}
