#pragma once

/* The living species, as the panes list them. */

#include "termarium/world/world.h"

enum { MOST_IN_CENSUS = 16 };

/* One species. */
typedef struct {
    uint64_t id;
    Label name;
    uint32_t members;
    float hue;
    bool hunts;
    const char *way; /* of life, such as "plant"; NULL where there is only grazing and hunting */
    Role wears;
    float traits[MAX_TRAITS]; /* its members' mean */
    Label words;              /* for those traits */
    double sampled;           /* when the traits and hue were last sampled */
} CensusEntry;

typedef struct {
    uint32_t living;
    uint32_t count;
    CensusEntry largest[MOST_IN_CENSUS];
    Bands bands;
} Census;

/* Builds on the last one, so that rows and likenesses hold still. */
void census_take(Census *census, const World *world, double now);
