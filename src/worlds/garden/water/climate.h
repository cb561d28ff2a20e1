#pragma once

#include "terrain.h"

#include "termarium/world/world.h"

/* What one habitat is like just now. */
typedef struct {
    float plenty;    /* scales what its food is worth; 1 is usual */
    float sting;     /* the shell that it takes to graze there freely */
    float toughness; /* the same for size: 1 takes a middling body */
    float roots;     /* scales the root reserve */
    float plankton, light; /* from 0 to 1: what those pools refill towards */
    float grain;           /* the radius that gets most from them, for its upkeep */
    Chemistry shift; /* added to the garden's own */
} Weather;

/* It follows from the seed, the tick and the parameters, so it is never saved. */
typedef struct {
    Weather in[HABITAT_COUNT];
} Climate;

/* It changes only at multiples of this. */
enum { CLIMATE_INTERVAL = 100 };

Climate climate_now(const World *world);
