#pragma once

#include "likeness.h"
#include "view.h"

/* The meadow's `diet_colour` has this many steps from grazer to predator. */
enum { DIET_STEPS = 4 };

typedef struct {
    Coat coat;
    Rgb cilia, wake;
    Rgb speck; /* all that shows of the smallest */
    bool known;
} Colours;

/* The few colours that creatures have in one frame, each worked out when it is first needed. */
typedef struct {
    const World *world;
    const Scene *scene;
    Rgb water; /* the hardest to be seen against */
    Rgb hunter, spark;
    Colours kinds[WAY_COUNT][HUE_STEPS], aside, lantern, unwary;
    Food poisoned;
} Colouring;

void colouring_start(Colouring *colouring, const World *world, const Scene *scene);
const Colours *colouring_of(Colouring *colouring, const Creatures *all, uint32_t index,
                            WayOfLife way);
/* A fish is kept from the colour that marks the meadow's hunters. */
Rgb colour_of_hue(const World *world, const Theme *theme, float hue);
/* For a creature whose hue shows as `own`. `predator` is the colour that marks those who kill. */
Coat coat_for(const World *world, const Theme *theme, Rgb own, Rgb predator, WayOfLife way);
/* In the water a plant is scenery. It has two dull colours: of its leaves, and of the rest. */
Coat coat_dimmed(Coat coat, const Theme *theme);

static inline bool way_kills(WayOfLife way) {
    return (way == WAY_HUNTER) | (way == WAY_CRUSHER);
}

/* That of its strongest feeding organ, from a value for every gene. */
WayOfLife way_built_for(const float genes[BODY_GENE_COUNT]);
/* How it lives or, until it has eaten, how it is built to. */
WayOfLife way_shown(const Creatures *all, uint32_t index);
