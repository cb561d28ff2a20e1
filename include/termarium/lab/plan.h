#pragma once

/* Which runs a sweep is made of: every crossing of its axes, once for each replicate. */

#include "termarium/world/world.h"

enum { MAX_AXES = 8 };

typedef enum { AXIS_PARAM, AXIS_SIZE, AXIS_PRESET, AXIS_SCRIPT } AxisType;

typedef struct {
    const char *name;
    AxisType type;
    uint32_t param;
    Label *levels; /* as --set, --size, --preset or --script would take them */
    uint32_t count, capacity;
} Axis;

/* Start with the kind, and 1 for cells, replicates and shards. */
typedef struct {
    const WorldKind *kind;
    Axis axes[MAX_AXES];
    uint32_t axis_count, cells, replicates;
    bool paired;            /* a replicate has one seed in every cell */
    uint32_t shard, shards; /* `shard` counts from 0 */
} Plan;

/* Reads KEY=A,B,C or KEY=FROM:TO:STEP, or a mixture. */
bool plan_add_axis(Plan *plan, const char *text, Error *error);
/* Reads I/N, with I from 1. */
bool plan_choose_shard(Plan *plan, const char *text, Error *error);
void plan_free(Plan *plan);

/*
 * Runs and cells count from 1. A replicate's cells come together, so that adding replicates
 * renumbers nothing, and a sweep cut short has sampled every cell alike.
 */
static inline uint32_t plan_cell(const Plan *plan, uint32_t run) {
    return (run - 1) % plan->cells + 1;
}

static inline uint32_t plan_replicate(const Plan *plan, uint32_t run) {
    return (run - 1) / plan->cells + 1;
}

uint32_t plan_level(const Plan *plan, uint32_t run, uint32_t axis);
/* NULL if nothing of that type is varied. */
const Axis *plan_axis(const Plan *plan, AxisType type);
bool plan_has(const Plan *plan, uint32_t run);
/* Lays the run's size and parameters over a recipe. Its preset and script are the caller's to lay
 * first. */
void plan_vary(const Plan *plan, uint32_t run, Recipe *recipe);

/* The file that a level of the script axis names, or NULL for "none". */
const char *script_of_level(const char *level);

/* No two runs share one, and it has few enough digits to survive a spreadsheet. */
uint64_t seed_for_run(uint64_t seed, uint32_t run);
