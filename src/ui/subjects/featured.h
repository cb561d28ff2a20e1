#pragma once

/* Which species to picture when there is no room for all: those that have lately been in view. */

#include "census.h"

#include "termarium/gfx/camera.h"

typedef struct {
    uint64_t species;
    float share; /* from 0, if recent looks found none in view, to 1 if it was the chief sight */
} Presence;

/* Start from {0}. */
typedef struct {
    Presence ranked[MOST_IN_CENSUS];
    uint32_t count;
    Camera view;
} Featured;

/* Call after each census. */
void featured_look(Featured *featured, const Census *census, const World *world,
                   const Camera *camera);
/* Whether a species of the census is among the first `room`. */
bool featured_holds(const Featured *featured, uint64_t species, uint32_t room);
