#pragma once

#include "worlds/garden/state.h"

#include "termarium/gfx/figure.h"

typedef struct {
    Rgb skin, fin, shell, fang, light;
} Coat;

/* A creature as it is seen at one moment. */
typedef struct {
    float gene[BODY_GENE_COUNT];
    float beat;  /* of its fins, in turns */
    float gape;  /* how far its jaws are open, from 0 to 1 */
    float belly; /* how full it is, from 0 to 1 */
    Coat coat;
} Likeness;

/* How far any part reaches from the middle of the body, in radii. */
#define ANATOMY_REACH 3.4f

/* The detail from which it has fins, and below which it is an emblem in flat colours. */
#define ANATOMY_FINS_FROM 2.0f
#define ANATOMY_MARKINGS_FROM 5.5f

/* From this size, jaws open wide enough for most fry. */
#define ANATOMY_HUNTERS_SIZE 5.5f

/* Gives it a body, from the traits at the start of a genome. */
void anatomy_take_traits(Likeness *likeness, const Genes *genes, const float *traits);
/* Rounds it to one of few emblems, and returns a hash of all that the emblem depends on. */
uint64_t anatomy_simplify(Likeness *likeness);
/* Seen from above, facing right, with a radius of 1. */
void anatomy_build(const Likeness *likeness, Figure *figure);
