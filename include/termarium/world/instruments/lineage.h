#pragma once

/*
 * Species by descent. A child is of its parent's species, until a distinct part of that becomes a
 * new species with the old one as its parent. docs/watching.md has the rules.
 */

#include "termarium/base/text.h"
#include "termarium/world/archive.h"

typedef struct World World;

enum {
    CENSUS_INTERVAL = 100,
    ESTABLISHED_MEMBERS = 12, /* a species that never had this many leaves no record */
    LINEAGE_AGE = 5000        /* ticks that a species must last to count as a lineage */
};

typedef struct {
    uint64_t id, parent; /* a founder's species has the parent NOBODY */
    uint64_t born, died; /* `died` is 0 while it lives */
    uint64_t branched;   /* from its parent: before `born`, if those between them are forgotten */
    uint32_t name;       /* a code for species_name */
    uint32_t members, peak;
    uint32_t hunts;      /* 1 while it lives mainly on prey */
    uint32_t livelihood; /* that of most of its members, before it dwindled */
    float hue;           /* its members' mean, as of the last census that found any */
    float diet;          /* its members' mean: now or, once it is extinct, over its whole life */
    double sightings, diet_total; /* members and their diets, summed over every census */
    /* Where bodies have forms: its own kind, and another that has lasted within it since a tick. */
    uint64_t type, bud, budded;
    uint64_t design; /* the designed species that it is or descends from; NOBODY if it is wild */
    Label given;     /* by the user, or empty; a copy from the world's GivenNames */
} Species;

typedef struct {
    Species *species; /* by rising id, so parents come before their children */
    uint32_t count, capacity;
    uint64_t last_id;
} Lineage;

static inline bool species_alive(const Species *species) {
    return species->died == 0;
}

static inline bool species_established(const Species *species) {
    return species->peak >= ESTABLISHED_MEMBERS;
}

static inline bool species_is_named(const Species *species) {
    return species->given.text[0] != '\0';
}

/* It may be a user's text. */
Label species_name(const Species *species);
/* The same for the story, which always marks a designed line as such. */
Label species_told_name(const Species *species);
/* The one that it was born with, which never changes. */
Label species_made_up_name(const Species *species);

/* A new species with no parent, for a world to give to a founder. Returns its id. */
uint64_t lineage_found(World *world);
/* NULL if there is no record of it. */
Species *lineage_find(const Lineage *lineage, uint64_t id);
/* Those with a member at this moment. It is the count of species wherever one is shown. */
uint32_t lineage_count_living(const World *world);
/* Living species that are at least LINEAGE_AGE ticks old. */
uint32_t lineage_count_lasting(const World *world);

/* Counts members, splits species that have diverged, and prunes the record. */
void lineage_census(World *world);
void lineage_visit(Lineage *lineage, uint64_t tick, Archive *archive);
void lineage_free(Lineage *lineage);

/* Rows of the lineage in order of branching, so still parents first. The caller frees it. */
uint32_t *lineage_by_branching(const Lineage *lineage);

/*
 * The established species in the order of a depth-first walk of their tree, each with its depth and
 * the row of its parent (-1 for a root). The caller frees it.
 */
typedef struct {
    const Species *species;
    int32_t depth, parent_row;
} TreeRow;

TreeRow *lineage_tree(const Lineage *lineage, uint32_t *rows);
