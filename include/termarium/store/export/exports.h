#pragma once

/* What leaves the program for other tools to read. */

#include "termarium/gfx/theme.h"
#include "termarium/store/output_check.h"
#include "termarium/world/world.h"

#include <stdio.h>

typedef enum { STATS_CSV, STATS_JSON_LINES } StatsFormat;

/* By the ending of a file's name. */
StatsFormat stats_format_for(const char *path);
Label stat_text(double value);
void export_stats_header(const WorldKind *kind, StatsFormat format, FILE *stream);
void export_stats_row(const World *world, StatsFormat format, FILE *stream);
/* A row of CSV with the first `count` of these. */
void export_figures(uint64_t tick, const Stats *stats, uint32_t count, FILE *stream);

/* A header, the rows that the world remembers, and its last tick. */
void export_history(const World *world, StatsFormat format, FILE *stream);

/* Every individual, with its genome. */
void export_dump(const World *world, FILE *stream);

typedef struct {
    double seconds;      /* spent stepping */
    uint64_t updates;    /* individuals alive, summed over the ticks stepped */
    const char *stopped; /* the condition that ended the run early, if any */
} Effort;

/* One JSON object. Without an `effort` it describes the world instead: size, preset, parameters. */
void export_report(World *world, const Effort *effort, FILE *stream);
/* One JSON object, with each figure under its name; an undefined one is null. */
void export_assay(const World *world, const Assay *assay, FILE *stream);
