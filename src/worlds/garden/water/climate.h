#pragma once

#include "terrain.h"

#include "termarium/world/world.h"

/* Each makes feeding harder for a body that lacks the organ for it: plates, fins, eyes, spines,
 * stings. */
typedef enum {
    HAZARD_NETTLES,
    HAZARD_SURGE,
    HAZARD_MURK,
    HAZARD_SILT,
    HAZARD_FOULING,
    HAZARD_COUNT
} Hazard;

/* What one habitat is like just now. */
typedef struct {
    float plenty;                /* scales what its food is worth; 1 is usual */
    float hazards[HAZARD_COUNT]; /* the power of organ that it takes to feed there freely */
    float toughness;             /* the size that it takes to graze freely: 1 is a middling body */
    float roots;                 /* scales the root reserve */
    float plankton, light;       /* from 0 to 1: what those pools refill towards */
    float grain;                 /* the radius that gets most from them */
    Chemistry shift;             /* added to the garden's own */
} Weather;

/* It follows from the seed, the tick, the parameters and `settled_at`, so it is never saved. */
typedef struct {
    Weather in[HABITAT_COUNT];
    float rigour; /* 1, but rising from 0 in a new garden or an upgraded one */
} Climate;

/* It changes only at multiples of this. */
enum { CLIMATE_INTERVAL = 100 };
/* Animals that evolved without hazards and fixed costs get six hours to adapt to them. */
enum { SETTLING_TICKS = 1296000 };

Climate climate_now(const World *world);
