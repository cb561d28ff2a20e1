#pragma once

/* A file of stats that grows as a run goes, over as many sittings as it takes. */

#include "termarium/store/export/exports.h"

typedef struct {
    StatsFormat format;
    uint32_t columns[MAX_STATS]; /* an older file may lack some stats, and goes on without them */
    uint32_t column_count;
    uint64_t kept_bytes; /* of the old file: its heading, and its rows before the world's tick */
    uint64_t later_rows; /* in the old file, which the run will now write afresh */
} StatsFile;

/* Reads what is there, if the world has a past. Anything but its rows is refused unless `forced`.
 */
bool stats_file_plan(StatsFile *file, const char *path, const World *world, bool forced,
                     Error *error);
/* Starts the draft with what is kept, or else with a heading. */
bool stats_file_begin(const StatsFile *file, const WorldKind *kind, Output *output, Error *error);
void stats_file_add(const StatsFile *file, const World *world, FILE *stream);
