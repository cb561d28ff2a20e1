#pragma once

#include "termarium/base/text.h"

enum { MAX_TRAITS = 96, FOREBEARS = 6 };

/* Saves hold these numbers. */
typedef enum {
    ORIGIN_WILD,
    ORIGIN_FIRST_PARENT,
    ORIGIN_SECOND_PARENT,
    ORIGIN_BLENDED,
    ORIGIN_MUTATED,
    ORIGIN_COUNT
} Origin;

/* The genes of a creature that is bred by hand, and where they came from. */
typedef struct {
    float genes[MAX_TRAITS];
    uint8_t origins[MAX_TRAITS];
    /* The two parents, then the first one's parents, then the second's. Empty if unknown. */
    Label forebears[FOREBEARS];
    Label name;
    uint32_t generation;
} Pedigree;
