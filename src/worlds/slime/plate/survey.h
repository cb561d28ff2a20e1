#pragma once

/* A user's places on a flat map, without those that would shrink the rest to a speck. */

#include "atlas.h"

/* In cells. Nearer crumbs make one blob. */
#define BLOB_SPACING 12.0f

typedef struct {
    uint32_t count;
    uint32_t *rows; /* of the places, for each position */
    Position *positions;
    Region region;
    bool in_cells; /* the positions are the plate's own, and are not fitted to it */
} Survey;

/* The frame must be stated. Whatever is left out for a plate of this size is remarked on. */
Survey survey_places(const Places *places, Point plate, Sentence *remarks);
void survey_free(Survey *survey);
/* The caller frees them. */
Point *survey_lay_out(const Survey *survey, Point plate);
/* How many would be at least this far from each other. */
uint32_t survey_count_apart(const Survey *survey, Point plate, float spacing);
