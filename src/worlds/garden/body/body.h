#pragma once

/* A body: segments in a chain, or a centre whose other segments repeat on each of several arms. */

#include "worlds/garden/creature/creatures.h"

#define LARGEST_SIZE 20.0f

typedef struct {
    Organ organ;
    /* On arms, that of one disc with the area of all its copies. So symmetry never changes size. */
    float radius;
} Segment;

typedef struct {
    uint32_t symmetry; /* 1 for a chain with two sides, or the number of arms */
    uint32_t count;
    Segment segments[MOST_SEGMENTS]; /* from the head or the centre outwards */
} Body;

extern const OrganRow organ_rows[ORGAN_END];
extern const char *const organ_words[ORGAN_END];
/* Such as "filter". */
extern const char *const way_words[WAY_COUNT];

/* From a value for every gene. With no segments among them, it gives the body that has their size,
 * jaws, fins, shell and spines. */
Body body_from_genes(const float genes[BODY_GENE_COUNT]);
Body body_of(const Creatures *all, uint32_t index);
/* With the genes that follow from it. */
void body_store(const Body *body, const Creatures *all, uint32_t index);

/* The radius of one disc with the area of the whole. */
float body_size(const Body *body);
/* Brings its size into range, and a lone segment's symmetry to 1. */
void body_settle(Body *body);
/* The body must have fewer than MOST_SEGMENTS. */
void body_insert(Body *body, uint32_t place, Segment segment);
void body_remove(Body *body, uint32_t place);

/* What its organs come to. */
typedef struct {
    float power[ORGAN_END]; /* from 0 to 1 */
    float share[ORGAN_END]; /* of each feeding organ among them all */
} Powers;

Powers body_powers(const Body *body);

/*
 * Its symmetry and its organs in order, as one number. Segments under 8% of its area are left out,
 * and a run of one organ counts once.
 */
uint64_t body_plan(const Body *body);
/* What is plain of a plan at a glance: which organs it has, and whether it has arms. */
uint64_t body_form(uint64_t plan);
/* Such as "mouth, plate, fin" or "leaf, spine on 5 arms". */
Sentence body_plan_words(uint64_t plan);
