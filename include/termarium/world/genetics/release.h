#pragma once

#include "termarium/world/genetics/genome.h"

typedef struct {
    uint32_t copies; /* of each specimen; 0 for ten each of a few, or one each of many or where they
                        are bred by hand */
    bool founding;   /* they replace everyone instead, in equal shares of the same number */
    bool placed;     /* together round `place`, not scattered */
    Point place;
} Release;

enum { USUAL_COPIES = 10, MOST_COPIES = 1000000 };

/* Whether they could be released. What would not fit is appended to `report`. */
bool release_check(const World *world, const Specimens *specimens, char *report, size_t size,
                   Error *error);
/* By logged commands. `report` receives what was done and what did not fit. A failure changes
 * nothing. */
bool world_release(World *world, const Specimens *specimens, Release release, char *report,
                   size_t size, Error *error);
