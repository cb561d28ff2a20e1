#pragma once

/* Charts on white, for a slide or a page. */

#include "termarium/world/guide/traces.h"

#include <stdio.h>

typedef enum { CHART_SVG, CHART_PNG } ChartFormat;

typedef enum {
    CHART_STATS,
    CHART_BY_SPECIES,
    CHART_AGAINST,
    CHART_MULLER,
    CHART_TREE,
    CHART_TRAITS
} ChartKind;

enum { MOST_HISTOGRAMS = 20 };

typedef struct {
    ChartKind kind;
    uint32_t count;
    uint32_t subjects[MOST_HISTOGRAMS]; /* stats, up to MOST_TRACES; or traits */
    uint32_t against;
    uint64_t from; /* before the world's tick */
} ChartRequest;

/* Refuses one that the world has no record for. */
bool chart_check(const World *world, const ChartRequest *request, Error *error);
bool chart_write(const World *world, const ChartRequest *request, ChartFormat format, FILE *stream,
                 Error *error);
