#pragma once

#include "termarium/world/genome.h"

typedef struct {
    uint32_t copies; /* of each specimen */
    bool founding;   /* they replace everyone instead, in equal shares of the same number */
    bool placed;     /* together round `place`, not scattered */
    Point place;
} Release;

enum { USUAL_COPIES = 10, MOST_COPIES = 1000000 };

/* When nobody says how many: the usual number of each of a few genomes, or one each of many. */
static inline uint32_t release_usual_copies(const Specimens *specimens) {
    return specimens->count <= 10 ? USUAL_COPIES : 1;
}

/* Whether they could be released. What would not fit is appended to `report`. */
bool release_check(const World *world, const Specimens *specimens, char *report, size_t size,
                   Error *error);
/* By logged commands. `report` receives what was done and what did not fit. A failure changes
 * nothing. */
bool world_release(World *world, const Specimens *specimens, Release release, char *report,
                   size_t size, Error *error);
