#pragma once

/* A design is released in a copy of a world, to see how it fares there and why. */

#include "termarium/world/genetics/design.h"
#include "termarium/world/genetics/release.h"

/* A design is released in the same way for real, so its trial foretells what would happen. */
#define DESIGN_RELEASE ((Release){.copies = 20})

enum { TRYOUT_TICKS = 36000 };

typedef struct Tryout Tryout;

/* Takes over the copy, even if it fails. The world must have the ability `design`. */
Tryout *tryout_start(World *copy, const Specimen *design, Error *error);
/* It may be NULL. */
void tryout_close(Tryout *tryout);
/* Works for about so many seconds. True once it is over. */
bool tryout_advance(Tryout *tryout, double seconds);

typedef enum { FARED_UNKNOWN, FARED_BADLY, FARED_FAIRLY, FARED_WELL } Fared;

typedef struct {
    Fared fared;
    uint32_t released, alive;
    Sentence text;
} TryoutReport;

/* At any time. Until it is over, it tells how things stand. */
TryoutReport tryout_report(const Tryout *tryout);
