#pragma once

/*
 * The names that a user has given, to species and to creatures released from the zoo. Naming is not
 * a command: it is in neither the log nor the hash, so it never changes what happens.
 */

#include "termarium/world/instruments/lineage.h"

typedef struct {
    Label text;
    /* Whose it is. After going back in time it may wait for that species to arise again. */
    uint64_t species, parent, born;
    uint64_t first, last; /* the ids of those who bear it themselves, or NOBODY */
    uint64_t released;    /* the count of commands once they had come */
    /* The line as it was when named, and what has been told of it since; see fates.c. */
    uint32_t first_members, told_members, told_offshoots, told_fate;
} GivenName;

enum { MOST_GIVEN_NAMES = 128 };

/* Start from {0}. */
typedef struct {
    GivenName items[MOST_GIVEN_NAMES];
    uint32_t count;
    uint64_t changes; /* so that a new name makes a save out of date */
    Sentence news;    /* the latest fate, which a save does not keep */
    uint64_t told;    /* how many there have been */
} GivenNames;

static inline bool given_name_is_for(const GivenName *name, const Species *species) {
    /* Its parent may since have been forgotten, which moves `branched`. */
    return name->species == species->id && name->born == species->born &&
           (name->parent == species->parent || species->branched != species->born);
}

/* Gives a species that has just arisen any name that waits for it. */
static inline void given_names_claim(const GivenNames *names, Species *species) {
    for (uint32_t row = 0; row < names->count; row++) {
        if (given_name_is_for(&names->items[row], species))
            species->given = names->items[row].text;
    }
}

/* `id` is a species. Refuses a name that is empty, too long, not plain text or another species'. */
bool given_name_species(World *world, uint64_t id, const char *text, Error *error);
/* For so many that have just been released; and for their species, unless `id` is NOBODY. */
void given_name_released(World *world, uint64_t id, uint32_t count, const char *text);
/* NULL unless it was released under a name. */
const Label *given_name_of(const GivenNames *names, uint64_t id);
/* Takes names back to an earlier moment of the same run. */
void given_names_carry(World *past, const World *present);
/* For going on from there: forgets the releases that will now never happen. */
void given_names_branch(World *world);
/* After the lineage. */
void given_names_visit(World *world, Archive *archive);

/* Tells what has become of each named line. Call after each census. */
void fates_watch(World *world);
