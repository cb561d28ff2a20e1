#pragma once

/* How the things that a creature senses stand, apart from the senses that tell of them. */

#include "worlds/garden/state.h"

/* How a topic stands. `amount` is 0 at rest and 1 in plenty; without a bearing the rest is 0. */
typedef struct {
    float amount, sine, cosine;
} Presence;

/* One for each sense that leads a topic. */
typedef struct {
    Presence of[MAX_SENSES];
} Situation;

/* What a sense would read. */
float situation_level(const Situation *situation, const BrainShape *shape, Sense sense);
/* What a creature last sensed. */
Situation situation_felt(const Garden *garden, uint32_t index);
/* False if the act would come to nothing, as a bite does with nobody near. */
bool situation_allows(const Situation *situation, const BrainShape *shape, Act act);

/* Whether any of the brain's senses reads this of the topic. */
bool topic_is_read(const BrainShape *shape, Sense topic, Reading reading);
