#pragma once

#include "anatomy.h"
#include "view.h"

enum { DIET_STEPS = 4 };

typedef struct {
    Coat coat;
    Rgb cilia, wake;
    bool known;
} Colours;

/* The few colours that creatures have in one frame, each worked out when it is first needed. */
typedef struct {
    const World *world;
    const Scene *scene;
    Rgb water; /* the hardest to be seen against */
    Rgb hunter, shell, spark;
    Colours kinds[2][HUE_STEPS], aside, lantern, unwary;
    Food poisoned;
} Colouring;

void colouring_start(Colouring *colouring, const World *world, const Scene *scene);
const Colours *colouring_of(Colouring *colouring, const Creatures *all, uint32_t index,
                            bool hunter);

/* It lives on prey or, where prey is swallowed, is built to. */
static inline bool looks_a_hunter(const Creatures *all, uint32_t index) {
    const bool armed = (all->gene[GENE_JAWS][index] >= KNOWN_AS_JAWED) &
                       (all->gene[GENE_SIZE][index] >= ANATOMY_HUNTERS_SIZE);
    return creature_is_predator(all, index) || (armed && all->gape[WEAPON_JAW][index] > 0);
}

static inline bool looks_shelled(const Creatures *all, uint32_t index) {
    return all->gene[GENE_SHELL][index] >= KNOWN_AS_SHELLED;
}
