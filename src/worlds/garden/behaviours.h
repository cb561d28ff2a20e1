#pragma once

/* Behaviours that may evolve, each told from its control on a copy of the garden. */

#include "termarium/world/inspection.h"
#include "termarium/world/world.h"

typedef enum {
    BEHAVIOUR_SCHOOLING,
    BEHAVIOUR_HIGHWAYS,
    BEHAVIOUR_SPARING,
    BEHAVIOUR_EDGES,
    BEHAVIOUR_SIGNALS,
    BEHAVIOUR_LEARNING,
    BEHAVIOUR_COUNT
} Behaviour;

typedef struct {
    bool seen;
    char evidence[160]; /* what was measured, in words */
} Observation;

/* Such as "Schooling". */
const char *behaviour_title(Behaviour behaviour);
/* Whether this garden has the senses or the places that it takes. */
bool behaviour_is_possible(const World *world, Behaviour behaviour);
/* Costs up to 2,400 ticks. */
Observation behaviour_observe(const World *world, Behaviour behaviour);
/* Those of its habits that cannot be read from its brain. */
void behaviour_add_habits(const World *world, uint32_t index, Inspection *inspection);
