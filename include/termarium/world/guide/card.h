#pragma once

/* A species' entry in the field guide, for the viewer and the exported page to lay out. */

#include "termarium/world/guide/colours.h"

enum { MOST_NOTES = 6, MOST_LISTED = 48 };

typedef struct {
    Label title; /* such as "Founder" */
    Label when;
    Label words; /* for its body, if the world has any */
    float traits[MAX_TRAITS];
} Pose;

typedef struct {
    const char *heading;
    Sentence text;
} Note;

typedef struct {
    Species species;
    Label name;
    const char *role; /* such as "hunter"; empty in a world that does not measure diets */
    Sentence life;    /* its numbers and its span */
    /* Its ancestors, oldest first, and then itself. None for one that died before it was studied.
     */
    Pose poses[FORM_COUNT];
    uint32_t pose_count;
    Note notes[MOST_NOTES];
    uint32_t note_count;
    float range[RANGE_CELLS]; /* from 0 to 1, where it is commonest */
} SpeciesCard;

/* False if the lineage has no such species. */
bool species_card(const World *world, uint64_t id, SpeciesCard *card);
/* A whole genome to draw a form from, for the caller to free. */
float *form_genes(const World *world, const float *traits);

/* The living, the largest first, and then the extinct that had the most life in them. */
typedef struct {
    const Species *species[MOST_LISTED];
    uint32_t count, living;
} GuideIndex;

GuideIndex guide_index(const World *world);
