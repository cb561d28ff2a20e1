#pragma once

/*
 * Who died, of what, and who killed them. Worlds report to it only from the parts of a tick that go
 * in index order, so it is the same on any number of threads.
 */

#include "termarium/world/kind.h"

/* Saves hold these numbers, so new causes go at the end. */
typedef enum {
    DEATH_EATEN,
    DEATH_STARVED,
    DEATH_OLD_AGE,
    DEATH_CATACLYSM,
    DEATH_REMOVED, /* taken out by the user */
    DEATH_SWALLOWED,
    DEATH_CRUSHED,
    DEATH_DRAINED,
    DEATH_BY_LOT,
    DEATH_CAUSE_COUNT
} DeathCause;

/* For a death at another's hands, a word such as "eaten". Otherwise NULL. */
const char *death_violence(DeathCause cause);

typedef struct {
    uint64_t tick;
    DeathCause cause;
    Individual victim;
    Individual killer; /* all zeros unless it was killed */
} Death;

/* How many of a species have lately died in one way. The rows of the eaten make a food web. */
typedef struct {
    uint64_t species;
    uint64_t killer; /* a species, or NOBODY */
    uint32_t cause;
    float deaths; /* each counts for 1 at first, and halves every TOLL_HALF_LIFE ticks */
} Toll;

typedef struct {
    uint64_t by[DEATH_CAUSE_COUNT];
} DeathCounts;

enum {
    RECENT_DEATHS = 256,
    MOST_TOLLS = 512, /* past this, the lightest is forgotten */
    TOLL_HALF_LIFE = 3600,
    COUNTED_CENSUSES = 64
};

/* Start from {0}. A save keeps the counts and the tolls. */
typedef struct {
    Death recent[RECENT_DEATHS]; /* a ring, indexed by `reported` */
    uint64_t reported;           /* since the world was made or loaded */
    DeathCounts totals;
    DeathCounts at_census[COUNTED_CENSUSES]; /* the totals then; a ring, by the census's number */
    Toll tolls[MOST_TOLLS];                  /* by species, then killer, then cause */
    uint32_t toll_count;
    uint64_t *eaten; /* by index: the id of whoever was last eaten there */
    uint32_t eaten_capacity;
} Deaths;

/* For worlds, with indexes as for `individual`, while the dead are still there. */
void deaths_note_kill(World *world, uint32_t victim, uint32_t killer);
/* Does nothing for one whose kill has been noted, so long as it has kept its index. */
void deaths_note(World *world, uint32_t index, DeathCause cause);

/* Since the last census at or before `tick`, or the earliest of the last COUNTED_CENSUSES. */
DeathCounts deaths_since(const World *world, uint64_t tick);
/* The heaviest toll on a species, or NULL if none has died lately. */
const Toll *deaths_heaviest_toll(const Deaths *deaths, uint64_t species);
/* The opening, then such as " were eaten by Velarix". Empty unless one way accounts for most. */
Sentence deaths_manner(const World *world, uint64_t species, const char *opening);

/* Call at each census. */
void deaths_age(Deaths *deaths, uint64_t tick);
void deaths_visit(Deaths *deaths, Archive *archive);
void deaths_free(Deaths *deaths);
