#pragma once

/*
 * A census of a whole run, to hold its story against. It counts the individuals themselves, and
 * works out descent from their parents. Of the instruments it reads only names and reported deaths.
 */

#include "termarium/world/instruments/narration.h"

enum { LEDGER_WAYS = 6, LEDGER_PARTS = 6, LEDGER_FEATURES = 5, LEDGER_KILLERS = 8 };
/* Stands for all ways of life together, and for the one way of a world that has no others. */
enum { EVERYONE = LEDGER_WAYS };

extern const char *const ledger_way_names[LEDGER_WAYS];
extern const char *const ledger_part_names[LEDGER_PARTS];

/* One species. Ticks are those of censuses. */
typedef struct {
    Label name, made_up_name;
    uint64_t parent;      /* the species that its first members had belonged to */
    uint64_t first, last; /* seen */
    uint32_t members, peak;
    uint32_t peak_unsplit; /* counting those who left it at that census */
    bool designed;         /* by the log, its founders were */
    bool merged;           /* its last members were counted with another, and did not die */
    /* Each death counts half as much each minute. */
    uint64_t last_death;
    double deaths[DEATH_CAUSE_COUNT];
    struct Killer {
        uint64_t species;
        double deaths;
    } killers[LEDGER_KILLERS];
} Account;

typedef struct {
    uint32_t population, reseeds;
    uint32_t deaths[DEATH_CAUSE_COUNT]; /* so far */
} Count;

typedef struct {
    uint32_t species, members;
    uint32_t way; /* that of most of them */
} Sighting;

/* The fuller count that is taken after the first tick and every LOOK_INTERVAL. */
typedef struct {
    uint32_t members[LEDGER_WAYS + 1];
    uint16_t bearers[LEDGER_WAYS + 1][LEDGER_PARTS];
    uint64_t builds[LEDGER_WAYS]; /* a bit for each set of parts that some member has */
    float means[LEDGER_WAYS + 1][LEDGER_FEATURES];
    uint32_t first_sighting, sightings;
    uint32_t lines;                 /* founders with living descendants */
    uint32_t holders[MAX_HABITATS]; /* the commonest species in each */
    float largest;                  /* a soup's organism, or a tank's fish in centimetres */
    float links;                    /* in the mean brain */
    float crumbs, joined, length;   /* as a mould measures itself */
    uint32_t wild, generation;      /* fish that were caught, and the latest bred */
    uint32_t shimmering;
    uint32_t tail, wearers; /* the commonest */
    float mean_generation;
} Look;

/* What is known of an individual since the last census. */
typedef struct {
    uint64_t id;
    uint32_t species, line; /* a line is known by its founder's species */
} Trace;

typedef struct {
    Account *accounts; /* by species */
    Count *counts;     /* by tick over CENSUS_INTERVAL */
    Look *looks;       /* by tick over LOOK_INTERVAL */
    Sighting *sightings;
    uint32_t account_count, count_count, look_count, sighting_count;
    uint32_t account_room, count_room, look_room, sighting_room;
    Trace *traces;
    uint64_t deaths_read;
    size_t log_read;
} Ledger;

/* The world must be new. */
Ledger ledger_open(const World *world);
/* Call after every tick. */
void ledger_keep(Ledger *ledger, const World *world);
void ledger_free(Ledger *ledger);
void ledger_look_at_fish(const World *world, Look *look);

/* The last at or before a tick. */
const Look *ledger_look(const Ledger *ledger, uint64_t tick);
const Count *ledger_count(const Ledger *ledger, uint64_t tick);
/* All zeros if it had no member. */
Sighting ledger_sighting(const Ledger *ledger, const Look *look, uint64_t species);
/* The most numerous species but `except`. */
Sighting ledger_largest(const Ledger *ledger, const Look *look, uint64_t except);
bool ledger_is_designed(const Ledger *ledger, uint64_t species);
bool ledger_descends(const Ledger *ledger, uint64_t species, uint64_t ancestor);
uint32_t ledger_line_of(const Ledger *ledger, uint64_t id);

bool is_garden(const World *world);
uint32_t ledger_way_of(const World *world, uint32_t index);
/* These two take the traits of a creature or of a picture. */
uint32_t ledger_parts_in(const World *world, const float *traits);
bool ledger_is_built_for(const World *world, const float *traits, uint32_t way);
/* Into room for a whole genome. */
void ledger_read(const World *world, uint32_t index, float *genes);
/* The place among the traits of one of the world's features, or false if it lacks that. */
bool ledger_feature(const World *world, uint32_t feature, uint32_t *trait);
