#pragma once

/* Reasons for a run to end before its last tick. */

#include "termarium/world/world.h"

enum { MAX_STOPS = 16, USUAL_EVERY = 100 };

typedef struct {
    uint32_t stat;
    bool above, inclusive;
    double value;
    Label text; /* such as "population>500" */
} Stop;

typedef struct {
    Stop items[MAX_STOPS];
    uint32_t count;
    uint64_t every; /* ticks between looks at any stat but the population */
    double seconds; /* 0 for no limit */
} Stops;

/* Reads "extinct", or a stat, one of < <= > >=, and a number. */
bool stops_add(Stops *stops, const WorldKind *kind, const char *text, Error *error);
/* Why the run should end now, `elapsed` seconds in; or NULL. */
const char *stops_reached(const Stops *stops, const World *world, double elapsed);

/* Reads seconds, or a number followed by s, m, h or d. */
bool duration_parse(const char *text, double *seconds, Error *error);
