#pragma once

/* The files that `run` writes. */

#include "cli/cli.h"

#include "termarium/store/export/stats_file.h"

typedef enum { OUT_STATS, OUT_DUMP, OUT_PNG, OUT_GIF, OUT_FRAMES, OUTPUT_COUNT } RunOutput;

/* Start it as zeroes, with only `options` set. */
typedef struct {
    const Options *options;
    Output outputs[OUTPUT_COUNT];
    StatsFile stats;
    OutputLock save_lock;
    uint64_t save_not_before; /* the tick that --save's file holds already */
} RunFiles;

/* Refuses outputs that would harm an input, each other or something precious. */
bool run_files_check_paths(const RunFiles *files, Error *error);
/* Takes hold of them all, and replaces nothing yet. */
bool run_files_start(RunFiles *files, Error *error);
/* Refuses a save or stats of another run than this, which is to go on to `last_tick`. */
bool run_files_check_world(RunFiles *files, const World *world, uint64_t last_tick, Error *error);
/* Lets go of them all, leaving the old file wherever an output was not finished. */
void run_files_close(RunFiles *files);
