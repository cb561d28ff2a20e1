#pragma once

/* A fish as shapes. It faces right, with y down and the middle of its body at the origin. */

#include "genes.h"

/* Where a fish is in its two rhythms, in turns. */
typedef struct {
    float tail, fins;
} Pose;

void fish_build(const float *genes, Pose pose, Figure *figure);
/* From the nose to the tip of the tail. */
float fish_length(const float *genes);
/* From the back to the belly, without fins. */
float fish_height(const float *genes);

enum { MOST_SECTIONS = 48 };

/* What the parts of a fish share while it is built. */
typedef struct {
    Figure *figure;
    const float *genes;
    Pose pose;
    float size; /* units for each unit of a fish whose scale is 1 */
    float length, height;
    uint32_t sections;
    float back[MOST_SECTIONS + 1], belly[MOST_SECTIONS + 1];
    Rgb body, rear, fin, mark, shadow;
} Anatomy;

/* A place on the flank: `along` from nose (0) to tail (1), `down` from back (-1) to belly (1). */
Point flank_at(const Anatomy *fish, float along, float down);

/* Whether something this many units across would show. */
static inline bool shows(const Anatomy *fish, float units) {
    return units * fish->figure->detail >= 1;
}

/* fins.c */
float tail_length(const float *genes);
void add_far_fins(const Anatomy *fish);
void add_pectoral_fin(const Anatomy *fish);

/* markings.c */
void add_markings(const Anatomy *fish);
void add_shimmer(const Anatomy *fish);
void add_face(const Anatomy *fish);
