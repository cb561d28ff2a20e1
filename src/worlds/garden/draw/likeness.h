#pragma once

#include "worlds/garden/body/body.h"
#include "worlds/garden/state.h"

#include "termarium/gfx/figure.h"

typedef struct {
    Rgb skin, fin, shell, leaf, sting;
    Rgb fang;  /* of jaws and claws */
    Rgb pale;  /* of eyes and suckers, which are seen against the skin */
    Rgb light; /* of teeth and tips, which are seen against the water */
} Coat;

/* A terminal with braille shows what is thin as dots, under the blocks of the rest. */
typedef enum { WEAVE_WHOLE, WEAVE_LACE, WEAVE_SOLID } Weave;

/* A creature as it is seen at one moment. */
typedef struct {
    Body body;             /* without segments, it is one of the meadow's fish */
    float jaws, fins;      /* a fish's, from 0 to 1 */
    uint32_t rays;         /* in each of a fish's fins */
    float antenna, spread; /* its `sense_dist` and `sense_spread` */
    float beat;            /* of its fins, in turns */
    float gape;            /* how far its jaws are open, from 0 to 1 */
    float belly;           /* how full it is, from 0 to 1 */
    Coat coat;
    WayOfLife way;
    Weave weave; /* which of its parts to draw */
    bool still;  /* it is held straight, as for a portrait */
    bool bold;   /* it is an emblem: a few large parts in flat colours */
} Likeness;

/* How far any part but an antenna reaches from the middle of the body, in radii. */
#define LIKENESS_REACH 3.4f

/* In dots a radius: the details from which it has fins, then shading and markings, then teeth. */
#define FINS_FROM 2.0f
#define MARKINGS_FROM 5.5f
#define FINE_PARTS_FROM 9.0f

/* Below this detail, blocks have room for a way of life but not for a body's own segments. */
#define SEGMENTS_FROM 2.6f
/* And below this, for its chief segments but not for all. */
#define WHOLE_BODY_FROM 13.0f

static inline Rgb shaded(Rgb colour, float share) {
    return rgb_mix(colour, 0x000008, share);
}

/* Gives it a body, from the traits at the start of a genome. */
void likeness_take_traits(Likeness *likeness, const World *world, const float *traits);
/*
 * Rounds it to one of few emblems, which are figures in flat colours. Returns a hash of all that
 * the emblem depends on but its weave.
 */
uint64_t likeness_simplify(Likeness *likeness, float detail);
/* Whether blocks show it as an emblem at that detail. */
static inline bool likeness_is_emblem(const Likeness *likeness, float detail) {
    return detail < (likeness->body.count > 0 ? WHOLE_BODY_FROM : MARKINGS_FROM);
}

/* Seen from above, facing right, with a size of 1. */
void likeness_build(const Likeness *likeness, Figure *figure);
