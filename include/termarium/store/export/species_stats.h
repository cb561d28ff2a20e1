#pragma once

#include "termarium/store/export/exports.h"

/* A row for each of the largest species at each moment on record: its numbers, and its traits. */
void export_species_stats(const World *world, StatsFormat format, FILE *stream);
