#pragma once

#include "anatomy.h"

enum { DIET_STEPS = 4 };

typedef struct {
    Coat coat;
    Rgb wake;
    bool known;
} Colours;

/* The few colours that creatures have in one frame, each worked out when it is first needed. */
typedef struct {
    const Scene *scene;
    Rgb water; /* the hardest to be seen against */
    Rgb hunter, shell;
    Colours kinds[2][HUE_STEPS], aside;
} Colouring;

void colouring_start(Colouring *colouring, const Scene *scene);
const Colours *colouring_of(Colouring *colouring, const Creatures *all, uint32_t index);
