#pragma once

/* What each established species is like, or was while it last had a fair number of members. */

#include "termarium/world/instruments/deaths.h"
#include "termarium/world/instruments/lineage.h"

enum {
    PROFILE_INTERVAL = 5 * CENSUS_INTERVAL,
    DOINGS_INTERVAL = 16 * PROFILE_INTERVAL,
    RANGE_COLUMNS = 16,
    RANGE_ROWS = 10,
    RANGE_CELLS = RANGE_COLUMNS * RANGE_ROWS,
    MOST_PARTNERS = 3,
    HABITS_SIZE = 200
};

/* A form is the mean of each trait. */
typedef enum {
    FORM_FOUNDER, /* the earliest on record in its line of descent */
    FORM_PARENT,  /* its parent's when they split */
    FORM_LATEST,
    FORM_COUNT
} FormAge;

/* The species that it most eats, or is most eaten by. Unused places have a share of 0. */
typedef struct {
    uint64_t species[MOST_PARTNERS];
    float share[MOST_PARTNERS];
} Partners;

typedef struct {
    uint64_t species;
    uint64_t parent;            /* whom FORM_PARENT shows, or NOBODY if nobody */
    uint64_t ticks[FORM_COUNT]; /* when each form was measured */
    /* Members seen in each part of the world and each habitat. Older sightings fade. */
    uint16_t range[RANGE_CELLS];
    float habitats[MAX_HABITATS];
    Partners prey, hunters;
    float fates[DEATH_CAUSE_COUNT]; /* shares of its recent deaths */
    uint64_t tried;                 /* when its habits were, or 0 */
    char habits[HABITS_SIZE];       /* those that most of its members share, between commas */
} Profile;

/* Start from {0}. */
typedef struct {
    Profile *rows; /* by rising species */
    float *forms;  /* FORM_COUNT for each row */
    uint32_t count;
} Profiles;

/* A profile with its forms. */
typedef struct {
    Profile profile;
    float forms[FORM_COUNT][MAX_TRAITS];
} Portrayal;

/* As it is now if it has members, or else as recorded. False if there is neither. */
bool profile_portray(const World *world, uint64_t species, Portrayal *portrayal);
/* As recorded, at no cost. NULL if there is no record. */
const float *profile_form(const World *world, uint64_t species, FormAge age);

/* Call after a census. */
void profiles_update(World *world);
void profiles_visit(World *world, Archive *archive);
void profiles_free(Profiles *profiles);
