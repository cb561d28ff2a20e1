#pragma once

#include "garden.h"

/* Of the filter feeders, as they swim on in a copy of the garden. */
typedef struct {
    double company;   /* the mean weight of the crowd round each */
    double alignment; /* the mean cosine between its course and that crowd's */
} Shoaling;

/* With these senses shuffled, or none. */
Shoaling shoaling_of(const World *world, const char *shuffled);
/* Dense shoals that swim one way, and that come of what the animals make of each other. */
bool shoals_are_plain(const World *world);
