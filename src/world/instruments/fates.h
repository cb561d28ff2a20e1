#pragma once

#include "termarium/world/world.h"

/* Saves hold these numbers. */
typedef enum { FATE_ALIVE, FATE_LIVES_ON, FATE_ENDED, FATE_COUNT } Fate;

/* NULL for a name that only individuals bear, or that waits for its species. */
Species *given_name_bearer(const Lineage *lineage, const GivenName *name);
/* Takes the line as it stands to be known already. */
void fate_begin(const World *world, GivenName *name);
