#pragma once

#include "creatures.h"

/* For experiments: creatures get each other's readings of some senses, which then tell nothing. */
typedef struct {
    uint64_t senses;      /* a bit for each */
    bool spares_odd_rows; /* so that the two halves can be compared in the same water */
} Shuffle;

_Static_assert(SENSE_COUNT <= 64, "every sense has a bit");

#define SENSES_FROM(first, last) ((UINT64_C(2) << (last)) - (UINT64_C(1) << (first)))
#define SENSE_BIT(sense) SENSES_FROM(sense, sense)
#define PEER_SENSES                                                                                \
    (SENSES_FROM(SENSE_NEAR, SENSE_KIN) | SENSE_BIT(SENSE_NEAR_COURSE) |                           \
     SENSES_FROM(SENSE_CROWD, SENSE_CROWD_COURSE))
#define WATER_SENSES                                                                               \
    (SENSES_FROM(SENSE_FOOD_LEFT, SENSE_FOOD_RIGHT) | SENSE_BIT(SENSE_FOOD_HERE) |                 \
     SENSES_FROM(SENSE_HOME_LEFT, SENSE_HOME_RIGHT))
#define LIGHT_SENSES SENSES_FROM(SENSE_LIGHTS, SENSE_LIGHTS_COURSE)
#define SCENT_SENSES (SENSE_BIT(SENSE_SMELL) | SENSE_BIT(SENSE_TRAIL_SIN))

void shuffle_senses(Shuffle shuffle, const BrainShape *shape, const Creatures *creatures);
