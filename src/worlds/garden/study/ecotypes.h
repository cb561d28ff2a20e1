#pragma once

#include "worlds/garden/water/terrain.h"

/* Kinds of animal that anyone could tell apart: groups with a real gap between them. */

typedef enum { FORM_DIET, FORM_SIZE, FORM_SHELL, FORM_SPINES, FORM_FINS, FORM_AXES } FormAxis;

/* The ratio from one step of size to the next. */
#define SIZE_STEP 1.122f
enum { FORM_STEPS = 20, ECOTYPE_MEMBERS = 10, MOST_ECOTYPES = 16 };

/* Where a creature stands on each axis, from 0 to FORM_STEPS - 1, and where it was born. */
typedef struct {
    uint8_t step[FORM_AXES], habitat;
} Form;

typedef struct {
    uint32_t members;
    Form typical; /* medians, and the commonest habitat */
} Ecotype;

typedef struct {
    uint32_t count;
    Ecotype kinds[MOST_ECOTYPES]; /* the most numerous first */
} Ecotypes;

/* It reorders the forms. */
Ecotypes ecotypes_find(Form *forms, uint32_t count);
