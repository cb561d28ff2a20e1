#pragma once

/* What an experiment can measure beside a world's own stats, and how a series becomes a figure. */

#include "termarium/run/fork/experiment.h"

/* The share of all variation in genes that lies between the west half and the east: F_ST. */
double gauge_west_east_gap(const World *world);
/* From 0 if both halves have the same mix of species, to 1 if they share none. */
double gauge_west_east_species(const World *world);

/* For each species by id, the one at the fork that it comes from; NOBODY for a later founder's. */
typedef struct {
    uint64_t *forebears;
    uint32_t count;
} Descent;

/* Call it often enough that no species arises and is forgotten in between. */
void descent_keep_up(Descent *descent, const World *world, const ForkPoint *point);
void descent_free(Descent *descent);
/* The species at the fork that has most descendants alive. */
uint64_t descent_winner(const Descent *descent, const World *world);
double descent_share(const Descent *descent, const World *world, uint64_t forebear);

double series_figure(const History *series, uint32_t column, Take take);
